#pragma once

#include "tools/boards/tokens.hpp"

// What to say of a line that fits no format.
namespace tictactoe::boards {

/// How many squares a line seems to have, whatever its shape.
std::size_t count_squares(std::string_view line, const Dialect& dialect);
/// Why a line is not `wanted` squares: a row's or a board's.
Problem parse_error(std::string_view line, std::size_t wanted, const Dialect& dialect);
/// The first thing in the line that stands where a square could, and is none.
std::optional<std::string_view> first_stray(std::string_view line, const Dialect& dialect);
/// Sends the reader to --size.
Problem other_size(std::size_t cols, std::size_t rows, const Dialect& dialect);

}  // namespace tictactoe::boards
