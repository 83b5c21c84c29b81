#pragma once

#include "ai/budget.hpp"
#include "ai/rating.hpp"
#include "ai/transposition_table.hpp"
#include "ai/ultimate/bitboards.hpp"

namespace tictactoe::ai::ultimate {

/// AlphaBeta searches Ultimate positions by negamax with alpha-beta pruning. It keeps its
/// transposition table from one move to the next.
class AlphaBeta {
public:
    /// Returns the best move found by iterative deepening, which stops when the budget, the depth
    /// or the game runs out. `random` breaks ties between moves.
    Move iterative_deepening(const Bitboards& position, int max_depth, Random random,
                             Budget& budget);
    /// Returns the move's value with perfect play. Call it inside Budget::attempt().
    Value exact_value(const Bitboards& position, Move move, Budget& budget);

private:
    enum class Bound : std::uint8_t { Lower, Upper, Exact };

    struct Entry {
        std::int16_t score = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::Upper;
        Move move = 0;

        /// Returns whether this entry can replace a search with this depth and window.
        bool causes_cutoff(int wanted_depth, int alpha, int beta) const;
    };

    struct ScoredMove {
        int score;
        Move move;
    };

    using ScoredMoves = std::array<ScoredMove, 81>;

    void prepare(const Bitboards& root, Budget& budget, bool deep);
    int search(const Bitboards& position, int depth, int alpha, int beta);
    int search_move(const Bitboards& position, Move move, std::size_t rank, int depth, int alpha,
                    int beta);
    int move_priority(const Bitboards& position, Move move, int depth) const;

    TranspositionTable<Entry> table_;
    /// The history heuristic counts how often each side's move has caused a cutoff, so that such
    /// moves are tried first.
    std::array<std::array<int, 81>, 2> history_{};
    std::size_t searcher_ = 0;
    Budget* budget_ = nullptr;
};

}  // namespace tictactoe::ai::ultimate
