#pragma once

#include "ai/budget.hpp"
#include "ai/classic/position.hpp"
#include "ai/transposition_table.hpp"

namespace tictactoe::ai::classic {

/// A move, and how well it leaves its player standing.
struct Guess {
    /// A forced win scores this, less the moves that it takes.
    static constexpr int won = 30'000;
    static constexpr int least_win = won - 2 * static_cast<int>(most_cells);

    Cell move = 0;
    int score = 0;

    bool looks_lost() const { return score <= -least_win; }
};

/// What a search has learnt of one position.
struct SearchEntry {
    enum Bound : std::uint8_t { AtMost, Exactly, AtLeast };

    std::int16_t score = 0;
    std::uint16_t move = 0;
    std::int16_t depth = 0;
    Bound bound = AtMost;
};

using SearchTable = TranspositionTable<SearchEntry>;

/// The best of these moves by a selective alpha-beta search, which goes deeper until the budget is
/// spent or the answer is plain. It skips unlikely moves, so even a win that it sees is no proof.
Guess best_guess(Position& position, CellList moves, SearchTable& table, Budget& budget);

}  // namespace tictactoe::ai::classic
