#pragma once

#include "tools/boards/tokens.hpp"

// These functions read grids, which are boards written with one row on each line.
namespace tictactoe::boards {

/// Holds a board or a parse error, together with the number of its line.
struct Reading {
    std::uint64_t line;
    Parsed<Board> board;
};

/// A paragraph is a series of lines with no blank line or one-line board between them.
using Paragraph = std::vector<Line>;

/// Returns whether the line looks like a row of a grid, and is not certain to be a whole board.
bool belongs_to_grid(const Line& line, const Dialect& dialect);
/// Returns whether the line is drawn with dashes or the like. It may still be a row of empty
/// squares.
bool is_rule(std::string_view line);
/// Returns whether the line has only bars and spaces, as the padding of a tall drawing does.
bool is_bars(const Line& line);
/// Returns the boards in the paragraph. There are none if it has only rules and axes.
std::vector<Reading> read_paragraph(const Paragraph& lines, const Dialect& dialect);
/// Returns an error if lines that were each read as a board could also be the rows of grids.
std::optional<Problem> second_reading_error(const Paragraph& lines, const Dialect& dialect,
                                            Player opener);

}  // namespace tictactoe::boards
