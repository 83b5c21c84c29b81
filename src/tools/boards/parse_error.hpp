#pragma once

#include "tools/boards/tokens.hpp"

// These functions explain why a line matches none of the formats.
namespace tictactoe::boards {

/// Returns how many squares the line appears to have, whatever its format.
std::size_t count_squares(std::string_view line, const Dialect& dialect);
/// Returns whether the line is a list of moves, such as "b2 a1" or "h8i9j10".
bool is_move_list(std::string_view line);
/// Returns an error if the line is part of an SGF, PGN, RIF or Piskvork game record.
std::optional<Problem> game_record_error(std::string_view line, const Dialect& dialect);
/// Explains why the line is not a row or a board of `wanted` squares.
Problem parse_error(std::string_view line, std::size_t wanted, const Dialect& dialect);
/// Returns the first token that is in the place of a square but is not a valid one.
std::optional<std::string_view> first_invalid_token(std::string_view line, const Dialect& dialect);
/// Returns an error that tells the user to pass --size.
Problem wrong_size_error(std::size_t cols, std::size_t rows, const Dialect& dialect);

}  // namespace tictactoe::boards
