#pragma once

#include <cstdint>

#include "tools/boards/tokens.hpp"

// The format that has a row to a line.
namespace tictactoe::boards {

/// A board, or why some text is none, and the line to look at.
struct Reading {
    std::uint64_t line;
    Parsed<Board> board;
};

struct NumberedLine {
    std::uint64_t number;
    std::string text;
    bool from_list = false;
};

/// Lines that follow one another, with no blank line or one-line board between them.
using Paragraph = std::vector<NumberedLine>;

/// With or without a label in front.
bool has_shape_of_row(std::string_view line, const Dialect& dialect);
/// Made of dashes, underscores and the like. It may still turn out to be empty squares.
bool looks_like_rule(std::string_view line);
/// Its last row cannot be told until the paragraph ends, since more padding may follow.
bool may_be_tall(const Paragraph& paragraph);

/// The boards in the paragraph. None if it has no rows, but only rules and axes.
std::vector<Reading> read_grids(const Paragraph& paragraph, const Dialect& dialect);

}  // namespace tictactoe::boards
