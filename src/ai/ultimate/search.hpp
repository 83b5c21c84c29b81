#pragma once

#include <array>
#include <cstdint>

#include "ai/budget.hpp"
#include "ai/rating.hpp"
#include "ai/transposition_table.hpp"
#include "ai/ultimate/bitboards.hpp"
#include "ai/ultimate/evaluation.hpp"

namespace tictactoe::ai::ultimate {

/// A search returns this score for a won game, and its negative for a lost one.
inline constexpr int win_score = 2 * max_evaluation;

/// Returns whether the score is a win or a loss. Only a finished game produces such a score, so it
/// is a proof at any depth.
constexpr bool is_decided(int score) {
    return score >= win_score || score <= -win_score;
}

struct ScoredMove {
    int score;
    Move move;
};

/// AlphaBeta searches Ultimate positions by negamax with alpha-beta pruning. It keeps its
/// transposition table from one move to the next.
class AlphaBeta {
public:
    explicit AlphaBeta(const Weights& weights) : weights_(weights) {}

    /// Returns the best move found by iterative deepening, which stops when the budget or the
    /// game runs out. `random` breaks ties between moves.
    Move iterative_deepening(const Bitboards& position, Random random, Budget& budget);
    /// Returns the best move and its score. Unlike iterative_deepening(), it judges both players
    /// alike.
    ScoredMove analyse(const Bitboards& position, Budget& budget);
    /// Returns the score for the player to move, from a search of a depth so small that it needs no
    /// budget.
    int score_at_depth(const Bitboards& position, int depth);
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

    using ScoredMoves = std::array<ScoredMove, 81>;

    void prepare(const Bitboards& root, int contempt, Budget& budget, bool use_large_table);
    ScoredMove deepen(const Bitboards& position, MoveList list);
    int search_root(const Bitboards& position, MoveList& list, int depth);
    int search(const Bitboards& position, int depth, int alpha, int beta);
    int search_move(const Bitboards& next, bool first, int depth, int reduction, int alpha,
                    int beta);
    int static_score(const Bitboards& position) const;
    int move_priority(const Bitboards& position, Move move, int depth) const;

    Weights weights_;
    /// These are the weights, with any contempt added, for the positions where each side is to
    /// move.
    std::array<Weights, 2> weights_for_{};
    /// This is added to each hash, so that searches with different contempt share no entries.
    std::uint64_t salt_ = 0;
    TranspositionTable<Entry> table_;
    /// The history heuristic counts how often each side's move has caused a cutoff, so that such
    /// moves are tried first.
    std::array<std::array<int, 81>, 2> history_{};
    Budget* budget_ = nullptr;
};

}  // namespace tictactoe::ai::ultimate
