#pragma once

#include <optional>

#include "tools/boards/tokens.hpp"

namespace tictactoe::boards {

/// The first line of a table whose columns have names: a1 or TL in any order, or names that count
/// up, like a to i, 1 to 9 or cell0 to cell8.
class Header {
public:
    /// Nothing if the line names fewer than half of the squares, and a problem if it names more
    /// but not all.
    static std::optional<Parsed<Header>> read(std::string_view line, const Dialect& dialect);

    /// Like V1 to V10: the names count on past the squares, and so do not say which those are.
    static bool only_counts(std::string_view line, const Dialect& dialect);

    bool applies_to(std::string_view line) const {
        return line.find(delimiter_) != std::string_view::npos;
    }
    Parsed<Board> read_board(std::string_view line, const Dialect& dialect) const;

private:
    char delimiter_ = ',';
    std::size_t width_ = 0;
    std::vector<std::size_t> columns_;  ///< For each square, its field.
};

}  // namespace tictactoe::boards
