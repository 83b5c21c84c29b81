#pragma once

#include "ai/budget.hpp"
#include "ai/classic/win_lines.hpp"
#include "ai/transposition_table.hpp"

namespace tictactoe::ai::classic {

/// A Blockade tries to prove that the attacker cannot complete a line even if the defender only
/// ever blocks. This simplified game is known as a Maker-Breaker game, and it allows much stronger
/// pruning. The proof also holds in the real game, where the defender's own threats can only hinder
/// the attacker further. If no blockade is found, nothing is proven.
class Blockade {
public:
    explicit Blockade(const Position& position)
        : position_(position), lines_(win_lines(position)) {}

    const std::vector<WinLine>& lines() const { return lines_; }

    /// Returns the Erdős-Selfridge potential of the player to move.
    int potential() const { return classic::potential(position_, lines_, position_.turn()); }
    /// Returns true if it proves that the player to move cannot win.
    bool prevents_win(Budget& budget);

private:
    const Position& position_;
    std::vector<WinLine> lines_;
    // These tables cache relevance zones by the hash of the attacker's remaining lines. The board's
    // size decides which one is used, and the other stays small.
    TranspositionTable<std::optional<SmallCellSet>> small_;
    TranspositionTable<std::optional<Cells>> large_;
};

}  // namespace tictactoe::ai::classic
