#pragma once

#include <optional>

#include "tools/boards/tokens.hpp"

// These functions read a board that is written on one line: as a run of squares with no delimiters,
// as delimited rows, or as one field for each square.
namespace tictactoe::boards {

/// These characters can separate fields. They are listed from lowest to highest precedence.
inline constexpr std::string_view delimiters = "\t;,|/";

/// Splits the text at the delimiter. Several spaces in a row count as one delimiter.
Tokens fields_of(std::string_view text, char delimiter);
/// Splits text that has one character or word for each square. Spaces are padding if that leaves
/// `count` squares. Otherwise they are empty squares, each one or two columns wide.
std::optional<Tokens> split_run(std::string_view text, std::size_t count, const Dialect& dialect);
/// Splits text that holds exactly one board, as a run or as fields that are squares or rows.
std::optional<Tokens> split_board(std::string_view text, const Dialect& dialect);
/// Reads a board with any name or labels around it. Returns nothing if the line fits no format.
std::optional<Parsed<Board>> read_one_line(const Line& line, const Dialect& dialect);

}  // namespace tictactoe::boards
