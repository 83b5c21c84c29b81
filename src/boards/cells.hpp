#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "strings/parsed.hpp"
#include "tictactoe/board.hpp"

// Cuts one unwrapped line into squares.
namespace tictactoe::boards {

/// What was written for each square: a character, a number, or "" for a blank.
using Cells = std::vector<std::string>;

/// What may stand between fields, the loosest binding first.
inline constexpr std::string_view separators = "\t;,|/";

/// The line as one row, if it has that shape.
std::optional<Cells> cut_row(std::string_view line, const Rules& rules);
/// The line as a whole board, perhaps between labels, if it has that shape.
std::optional<Cells> cut_board(std::string_view line, const Rules& rules);
/// A single field as one square.
std::optional<std::string> cut_cell(std::string_view field);

/// About how many squares a line has, whatever its shape.
int count_cells(std::string_view line);
/// Why a line is not a row, or a board, of `wanted` squares.
Problem misfit(std::string_view line, int wanted, const Rules& rules);

/// `cells` has one entry for each square.
Parsed<Board> to_board(const Cells& cells, const Rules& rules);

}  // namespace tictactoe::boards
