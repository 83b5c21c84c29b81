#pragma once

#include <optional>

#include "tools/boards/tokens.hpp"

namespace tictactoe::boards {

/// Parses the list format, which may span several lines, by rewriting it as fields and rows.
class ListParser {
public:
    /// Returns the line without its comment, quotes and brackets. The items of a list are then
    /// separated by commas, and its inner lists by slashes.
    Line parse(std::uint64_t number, std::string_view text, const Dialect& dialect);

    /// Does the same for one line of many, in which a line break between two squares of a list is
    /// only a space. So it returns nothing until the last of those squares.
    std::optional<Line> take(std::uint64_t number, std::string_view text, const Dialect& dialect);
    /// Returns the text that take() has held back, if there is any.
    std::optional<Line> flush(const Dialect& dialect);

private:
    int depth_ = 0;  ///< This many brackets are open.
    std::optional<Line> held_;
};

}  // namespace tictactoe::boards
