#pragma once

#include <vector>

#include "engine/rating.hpp"
#include "tictactoe/board.hpp"

// Each function takes a game that is not over.
namespace tictactoe::engine {

/// The best move. Its value is the position's.
Rating solve(const Board& board, Player turn);

/// Every legal move, best first.
std::vector<Rating> rate_moves(const Board& board, Player turn);

}  // namespace tictactoe::engine
