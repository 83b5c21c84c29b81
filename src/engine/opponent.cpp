#include "engine/opponent.hpp"

#include "engine/full_search.hpp"
#include "engine/solver.hpp"

namespace tictactoe::engine {

Square easy_move(const Board& board, Player turn, Random random) {
    const Position position(board, turn);
    const Cells wins = position.threats(turn);
    return position.square(random.pick(wins.empty() ? position.empty_cells() : wins));
}

Square medium_move(const Board& board, Player turn, Random random) {
    const Position position(board, turn);
    for (const Player player : {turn, opponent(turn)})
        if (const Cells urgent = position.threats(player); !urgent.empty())
            return position.square(random.pick(urgent));

    Cells moves = by_weight(position, position.empty_cells());
    const int best = position.weight(moves.front());
    std::erase_if(moves, [&](Cell move) { return 4 * position.weight(move) < 3 * best; });
    return position.square(random.pick(moves));
}

Square hard_move(const Board& board, Player turn, Random random, Budget& budget) {
    if (small_enough(board)) return random.pick(most_testing_moves({board, turn}));
    return best_move(board, turn, budget, random).move;
}

}  // namespace tictactoe::engine
