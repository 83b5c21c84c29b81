#pragma once

#include "engine/classic/position.hpp"

// Which moves are worth a search's time. Nothing that is dropped here is better than what is kept.
namespace tictactoe::engine::classic {

/// One move for each set of moves that the position's symmetries make alike.
CellList without_mirror_images(const Position& position, CellList moves);

struct Defence {
    bool forced;       ///< The opponent has a threat or a fork.
    CellList replies;  ///< Then, the only moves that do not lose to it; there may be none.
};

Defence find_defence(const Position& position);

/// A winning move, else the forced replies, else every move that counts; heaviest first.
CellList sensible_moves(const Position& position);

/// The empty cells within this many king's steps of a mark or, on an empty board, of the centre.
CellList cells_near_marks(const Position& position, int reach);

}  // namespace tictactoe::engine::classic
