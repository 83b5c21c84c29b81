#pragma once

#include "ai/classic/position.hpp"

// The computer below its best.
namespace tictactoe::ai::classic {

/// Takes a win that it has. Otherwise, on 3x3 it moves at random; on a larger board, where that
/// would look like no play at all, it usually blocks and keeps beside the marks.
Cell easy_move(const Position& position, Random random);

/// Wins, blocks, and otherwise takes a square in many lines. It looks no further, so forks beat it.
Cell medium_move(const Position& position, Random random);

}  // namespace tictactoe::ai::classic
