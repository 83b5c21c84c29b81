#pragma once

#include "engine/budget.hpp"
#include "engine/random.hpp"
#include "tictactoe/board.hpp"

// The computer's three levels. Each takes a game that is not over.
namespace tictactoe::engine {

/// Takes a win that it has, and otherwise moves at random.
Square easy_move(const Board& board, Player turn, Random random);

/// Wins, blocks, and otherwise takes a square in many lines. It looks no further, so forks beat it.
Square medium_move(const Board& board, Player turn, Random random);

/// Plays perfectly wherever the budget is enough to prove what that is.
Square hard_move(const Board& board, Player turn, Random random, Budget& budget);

}  // namespace tictactoe::engine
