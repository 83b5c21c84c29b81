#pragma once

#include "ai/classic/position.hpp"

// These functions choose the moves of the easy and medium levels.
namespace tictactoe::ai::classic {

/// Returns a winning move if there is one. Otherwise it returns a random move on 3x3. On a larger
/// board random moves would look aimless, so it usually blocks a threat, and it plays next to a
/// mark.
Cell easy_move(const Position& position, Random random);

/// Returns a win, or else a block, or else a cell that lies in many open lines. It does not look
/// ahead, so a fork beats it.
Cell medium_move(const Position& position, Random random);

}  // namespace tictactoe::ai::classic
