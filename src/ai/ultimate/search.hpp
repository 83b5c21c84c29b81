#pragma once

#include "ai/budget.hpp"
#include "ai/rating.hpp"
#include "ai/transposition_table.hpp"
#include "ai/ultimate/bitboards.hpp"

namespace tictactoe::ai::ultimate {

/// Alpha-beta on Bitboards, with a table that lasts from move to move. No node allocates.
class AlphaBeta {
public:
    /// Deepens until the budget, the depth or the game runs out. `random` varies play among equals.
    Move best_guess(const Bitboards& position, int most_depth, Random random, Budget& budget);
    /// What the move is worth with best play. It runs inside Budget::attempt().
    Value exact_value(const Bitboards& position, Move move, Budget& budget);

private:
    enum class Bound : std::uint8_t { Lower, Upper, Exact };

    struct Entry {
        std::int16_t score = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::Upper;
        Move move = 0;

        /// Whether a search to this depth and in this window has nothing to add.
        bool settles(int wanted_depth, int alpha, int beta) const;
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
    int promise(const Bitboards& position, Move move, int depth) const;

    TranspositionTable<Entry> table_;
    /// The history heuristic: how often each side's move has refuted another.
    std::array<std::array<int, 81>, 2> history_{};
    std::size_t searcher_ = 0;
    Budget* budget_ = nullptr;
};

}  // namespace tictactoe::ai::ultimate
