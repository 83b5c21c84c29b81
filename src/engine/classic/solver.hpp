#pragma once

#include <vector>

#include "engine/advice.hpp"
#include "engine/budget.hpp"
#include "engine/random.hpp"
#include "tictactoe/board.hpp"

// Each function takes a game that is not over. With few squares left the answer is always complete,
// and takes nothing from the budget.
namespace tictactoe::engine::classic {

/// The position's value and a move that keeps it, if the budget is enough to prove them.
std::optional<Rating> prove(const Board& board, Player turn, Budget& budget);

/// The best move that can be found. Its value, if it is proven, is the position's. Part of the
/// budget is kept back for a good guess.
Rating best_move(const Board& board, Player turn, Budget& budget, Random random = Random(0));

/// Every legal move, best first. The unproven ones come between the wins and the draws.
std::vector<Rating> rate_moves(const Board& board, Player turn, Budget& budget);

}  // namespace tictactoe::engine::classic
