#pragma once

#include <string>
#include <vector>

#include "tictactoe/rules.hpp"

namespace tictactoe {

/// A Grid is the rectangle of squares that a player chooses from. It is the whole board in most
/// games, and all nine small boards together in Ultimate.
struct Grid {
    int cols = 3;
    int rows = 3;

    bool is_3x3() const { return cols == 3 && rows == 3; }
    bool contains(Square square) const;
    /// Returns the middle square. On a side of even length, it is the one before the middle.
    Square centre() const { return {(cols - 1) / 2, (rows - 1) / 2}; }
    Square bottom_right() const { return {cols - 1, rows - 1}; }
    /// Returns every square, in reading order.
    std::vector<Square> squares() const;

    friend bool operator==(Grid, Grid) = default;
};

inline Grid grid_of(const Rules& rules) {
    return {rules.cols(), rules.rows()};
}

/// Returns the size, such as "7x6".
std::string to_string(Grid grid);
/// Returns the squares' names separated by spaces, such as "b2 a1".
std::string to_string(const std::vector<Square>& squares);

}  // namespace tictactoe
