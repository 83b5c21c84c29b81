#pragma once

#include "tools/boards/tokens.hpp"

namespace tictactoe::boards {

/// Parses the list format, which may span several lines, by rewriting it as fields and rows.
class ListParser {
public:
    /// Returns the line without its comment, quotes and brackets. The items of a list are then
    /// separated by commas, and its inner lists by slashes.
    Line parse(std::uint64_t number, std::string_view text, const Dialect& dialect);

private:
    int depth_ = 0;  ///< This many brackets are open.
};

}  // namespace tictactoe::boards
