#pragma once

#include <vector>

#include "tictactoe/board.hpp"

namespace tictactoe::core {

/// Exactly win_length squares in a row, all with one player's mark.
struct CompleteLine {
    Player owner;
    std::vector<Square> squares;

    bool contains(Square square) const;
};

/// In the reading order of their first squares. A longer run gives several that overlap.
std::vector<CompleteLine> complete_lines(const Board& board);

}  // namespace tictactoe::core
