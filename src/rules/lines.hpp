#pragma once

#include <vector>

#include "tictactoe/board.hpp"

namespace tictactoe {

/// A complete line is exactly win_length squares in a row that all have one player's mark.
struct CompleteLine {
    Player owner;
    std::vector<Square> squares;

    bool contains(Square square) const;
};

/// Returns the lines in the reading order of their first squares. A run that is longer than
/// win_length counts as several overlapping lines.
std::vector<CompleteLine> complete_lines(const Board& board);

}  // namespace tictactoe
