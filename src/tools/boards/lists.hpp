#pragma once

#include <optional>

#include "tools/boards/tokens.hpp"

namespace tictactoe::boards {

/// Rewrites one line of a bracketed list as fields, with commas between the items and slashes
/// between the inner lists. `depth` counts the open brackets. Returns nothing if the line is not
/// part of a list.
std::optional<std::string> list_as_fields(std::string_view line, int& depth,
                                          const Dialect& dialect);
/// Returns the line without its quotes, and without any delimiters inside a quoted label.
std::string unquoted(std::string_view line, const Dialect& dialect);

}  // namespace tictactoe::boards
