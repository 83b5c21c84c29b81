#pragma once

#include <optional>

#include "boards/tokens.hpp"

// The formats that hold a board on one line: a run, rows, fields and a list.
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

/// A line of a list in brackets, rewritten as fields: commas part the items, and slashes part the
/// inner lists. `depth` counts the brackets that are open. Nothing if the line is no part of a
/// list.
std::optional<std::string> list_as_fields(std::string_view line, int& depth,
                                          const Dialect& dialect);
/// The line without its quotes, and without the delimiters inside a quoted label.
std::string unquoted(std::string_view line, const Dialect& dialect);

/// How many squares a line seems to have, whatever its shape.
std::size_t count_squares(std::string_view line, const Dialect& dialect);
/// Why a line is not `wanted` squares: a row's or a board's.
Problem misfit(std::string_view line, std::size_t wanted, const Dialect& dialect);
/// Sends the reader to --size.
Problem other_size(std::size_t cols, std::size_t rows, const Dialect& dialect);

}  // namespace tictactoe::boards
