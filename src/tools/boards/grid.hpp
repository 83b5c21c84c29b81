#pragma once

#include <cstdint>

#include "tools/boards/tokens.hpp"

// These functions read grids, which are boards written with one row on each line.
namespace tictactoe::boards {

/// Holds a board or a parse error, together with the number of its line.
struct Reading {
    std::uint64_t line;
    Parsed<Board> board;
};

struct NumberedLine {
    std::uint64_t number;
    std::string text;
    bool from_list = false;
};

/// A paragraph is a series of lines with no blank line or one-line board between them.
using Paragraph = std::vector<NumberedLine>;

/// Returns whether the line looks like one row of a board, with or without a label in front.
bool has_shape_of_row(std::string_view line, const Dialect& dialect);
/// Returns how many rows the line holds, if they are separated by two or more spaces.
std::size_t rows_side_by_side(std::string_view line, const Dialect& dialect);
/// Returns whether the line consists of dashes, underscores and similar characters. Such a line may
/// still turn out to be a row of empty squares.
bool looks_like_grid_line(std::string_view line);
/// Returns whether the paragraph may be a drawing with several lines for each row. Such a drawing
/// is not complete until the paragraph ends, because more padding may follow.
bool may_be_tall(const Paragraph& paragraph);

/// Returns the boards in the paragraph. There are none if it has only grid lines and axes.
std::vector<Reading> read_grids(const Paragraph& paragraph, const Dialect& dialect);

}  // namespace tictactoe::boards
