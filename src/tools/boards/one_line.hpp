#pragma once

#include <optional>

#include "tools/boards/tokens.hpp"

// The formats that hold a board on one line: a run, rows and fields.
namespace tictactoe::boards {

/// What may stand between fields, the loosest binding first.
inline constexpr std::string_view delimiters = "\t;,|/";

/// A character or a word to a square. Spaces are padding if the count allows, and otherwise empty
/// squares, at one or two columns to a square.
std::optional<Tokens> cut_run(std::string_view text, std::size_t count, const Dialect& dialect);
/// A run, or fields that are each a square or each a row, with nothing to spare.
std::optional<Tokens> cut_board(std::string_view text, const Dialect& dialect);
/// Every way to find a board among labels, or after a name such as "board =".
std::vector<Tokens> cut_labelled_board(std::string_view text, const Dialect& dialect);

}  // namespace tictactoe::boards
