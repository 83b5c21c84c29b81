#include "engine/solver.hpp"

#include "engine/full_search.hpp"

namespace tictactoe::engine {

Rating solve(const Board& board, Player turn) {
    return rate_moves(board, turn).front();
}

std::vector<Rating> rate_moves(const Board& board, Player turn) {
    return rate_fully(Position(board, turn));
}

}  // namespace tictactoe::engine
