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
    /// Returns where a symmetry from 0 to 7 takes the square. Its three bits flip the columns, flip
    /// the rows, and swap the two, which only a square grid allows.
    Square image_of(Square square, std::size_t symmetry) const {
        if ((symmetry & 1U) != 0) square.col = cols - 1 - square.col;
        if ((symmetry & 2U) != 0) square.row = rows - 1 - square.row;
        if ((symmetry & 4U) != 0 && cols == rows) return {square.row, square.col};
        return square;
    }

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
