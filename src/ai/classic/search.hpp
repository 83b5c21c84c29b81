#pragma once

#include "ai/budget.hpp"
#include "ai/classic/position.hpp"
#include "ai/transposition_table.hpp"

namespace tictactoe::ai::classic {

/// A SearchResult holds a move and its score for the player who makes it.
struct SearchResult {
    /// A forced win scores this, minus the number of plies that it takes. A ply is one player's
    /// move.
    static constexpr int win_score = 30'000;
    static constexpr int min_win_score = win_score - 2 * static_cast<int>(max_cells);

    Cell move = 0;
    int score = 0;

    bool looks_won() const { return score >= min_win_score; }
    bool looks_lost() const { return score <= -min_win_score; }
};

/// A SearchEntry is what the transposition table stores for one position. After a cutoff, the score
/// is only a bound on the true score.
struct SearchEntry {
    enum Bound : std::uint8_t { Upper, Exact, Lower };

    std::int16_t score = 0;
    std::uint16_t move = 0;
    std::int16_t depth = 0;
    Bound bound = Upper;
};

using SearchTable = TranspositionTable<SearchEntry>;

/// Returns the best of these moves, by alpha-beta search with iterative deepening. It searches
/// deeper until the budget is spent or the move is clear. It prunes unlikely moves, so even a win
/// that it finds is not a proof.
SearchResult iterative_deepening(Position& position, CellList moves, SearchTable& table,
                                 Budget& budget);

/// Searches as iterative_deepening() does, but for the score more than for the move. The score
/// favours whoever moves last in the search, so this returns the mean of the last two depths.
SearchResult steady_search(Position& position, CellList moves, SearchTable& table, Budget& budget);

/// Scores each of the moves by a search of this many further plies. The depth must be so small that
/// the search needs no budget.
std::vector<SearchResult> score_each(Position& position, const CellList& moves, int plies);

}  // namespace tictactoe::ai::classic
