#pragma once

#include "tools/boards/tokens.hpp"

// These functions recognise lines that are not boards, and explain what is wrong with them.
namespace tictactoe::boards {

/// Returns the line's squares, however many there are, without the labels around them.
Tokens loose_tokens(std::string_view line, const Dialect& dialect);
/// Returns whether the line has words that no typo in a board could produce.
bool is_prose(std::string_view line, const Dialect& dialect);
/// Returns an error if the line is part of an SGF, PGN, RIF or Piskvork game record.
std::optional<Problem> game_record_error(std::string_view line, const Dialect& dialect);
/// Explains why the line is not a row or a board of `wanted` squares.
Problem parse_error(std::string_view line, std::size_t wanted, const Dialect& dialect);
/// Returns an error that tells the user to pass --size.
Problem wrong_size_error(std::size_t cols, std::size_t rows, const Dialect& dialect);

}  // namespace tictactoe::boards
