#pragma once

#include <optional>

#include "tools/boards/tokens.hpp"

namespace tictactoe::boards {

/// Represents the first line of a table whose columns have names. These are names of squares in any
/// order, such as a1 or TL, or a sequence, such as a to i, 1 to 9 or cell0 to cell8.
class Header {
public:
    /// Parses a header. Returns nothing if the line names fewer than half of the squares, and an
    /// error if it names more but not all of them.
    static std::optional<Parsed<Header>> read(std::string_view line, const Dialect& dialect);

    /// Returns false if the names count past the size of the board, as V1 to V10 do.
    bool locates_squares() const { return !columns_.empty(); }
    bool applies_to(std::string_view line) const {
        return line.find(delimiter_) != std::string_view::npos;
    }
    Parsed<Board> read_board(std::string_view line, const Dialect& dialect) const;

private:
    char delimiter_ = ',';
    bool numbered_ = false;  ///< The names are bare numbers, so they also spell an empty board.
    std::size_t width_ = 0;
    std::vector<std::size_t> columns_;  ///< This holds the field index of each square.
};

}  // namespace tictactoe::boards
