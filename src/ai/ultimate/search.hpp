#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "ai/budget.hpp"
#include "ai/rating.hpp"
#include "ai/transposition_table.hpp"
#include "ai/ultimate/bitboards.hpp"
#include "ai/ultimate/network.hpp"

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
    /// The network must outlive the search.
    explicit AlphaBeta(const Network& network) : network_(network) {}

    /// Returns the best move found by iterative deepening, which stops when the budget or the
    /// game runs out. `random` breaks ties between moves.
    Move iterative_deepening(const Bitboards& position, Random random, Budget& budget);
    /// Returns the best move and its score.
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

    using Node = Network::Node;

    void prepare(Budget& budget, bool use_large_table);
    ScoredMove deepen(const Bitboards& position, MoveList list);
    int search_near(int guess, const Node& root, MoveList& list, int depth);
    int search_root(const Node& root, MoveList& list, int depth, int alpha, int beta);
    int search(const Node& node, int depth, int alpha, int beta);
    Entry search_moves(const Node& node, std::optional<Move> first, int depth, int alpha, int beta);
    int search_move(const Node& next, bool first, int depth, int reduction, int alpha, int beta);
    int static_score(const Node& node) const;
    int move_priority(const Node& node, Move move, int depth) const;

    const Network& network_;
    TranspositionTable<Entry> table_;
    /// The history heuristic counts how often each side's move has caused a cutoff, so that such
    /// moves are tried first.
    std::array<std::array<int, 81>, 2> history_{};
    Budget* budget_ = nullptr;
};

/// Returns whether this side can force a win within this many of its own moves. The answer is
/// exact. Call it inside Budget::attempt().
bool has_short_win(int moves, std::size_t side, const Bitboards& position, Budget& budget);

}  // namespace tictactoe::ai::ultimate
