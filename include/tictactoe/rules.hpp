#pragma once

#include <optional>
#include <vector>

#include "tictactoe/square.hpp"

namespace tictactoe {

/// The size of a board and the run that wins on it. Every Rules value is a playable one.
class Rules {
public:
    /// The classic game: 3x3, three in a row.
    Rules() = default;

    /// Gives nothing unless each side is 3 to 19 and `win_length` is from 3 to the longer side.
    static std::optional<Rules> make(int cols, int rows, int win_length);

    int cols() const { return cols_; }
    int rows() const { return rows_; }
    /// Marks in a row that win. A longer run wins too.
    int win_length() const { return win_length_; }

    bool contains(Square square) const;
    /// Every square, in reading order.
    std::vector<Square> squares() const;

    friend bool operator==(const Rules&, const Rules&) = default;

private:
    int cols_ = 3;
    int rows_ = 3;
    int win_length_ = 3;
};

}  // namespace tictactoe
