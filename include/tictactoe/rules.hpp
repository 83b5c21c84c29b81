#pragma once

#include <optional>
#include <vector>

#include "tictactoe/square.hpp"

namespace tictactoe {

/// Rules give the size of a board and the number of marks in a row that win. Every Rules value is
/// valid.
class Rules {
public:
    /// Makes the usual rules: a 3x3 board, and three in a row to win.
    Rules() = default;

    /// Returns nothing unless each side is 3 to 19 and `win_length` is from 3 to the longer side.
    static std::optional<Rules> make(int cols, int rows, int win_length);

    int cols() const { return cols_; }
    int rows() const { return rows_; }
    /// Returns how many marks in a row win. A longer run wins too.
    int win_length() const { return win_length_; }

    bool contains(Square square) const;
    /// Returns every square, in reading order.
    std::vector<Square> squares() const;

    friend bool operator==(const Rules&, const Rules&) = default;

private:
    int cols_ = 3;
    int rows_ = 3;
    int win_length_ = 3;
};

}  // namespace tictactoe
