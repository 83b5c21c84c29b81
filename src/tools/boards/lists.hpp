#pragma once

#include <optional>

#include "tools/boards/tokens.hpp"

namespace tictactoe::boards {

/// A line of a list in brackets, rewritten as fields: commas part the items, and slashes part the
/// inner lists. `depth` counts the brackets that are open. Nothing if the line is in no list.
std::optional<std::string> list_as_fields(std::string_view line, int& depth,
                                          const Dialect& dialect);
/// The line without its quotes, and without the delimiters inside a quoted label.
std::string unquoted(std::string_view line, const Dialect& dialect);

}  // namespace tictactoe::boards
