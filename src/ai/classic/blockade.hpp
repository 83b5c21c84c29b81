#pragma once

#include "ai/budget.hpp"
#include "ai/classic/win_lines.hpp"
#include "ai/transposition_table.hpp"

namespace tictactoe::ai::classic {

/// Proves that an attacker cannot fill a line even if the defender only ever blocks. The defender's
/// own lines can only hinder the attacker further, so the proof holds in the real game; and without
/// them far stronger pruning is sound. Failing to find a blockade proves nothing.
class Blockade {
public:
    explicit Blockade(const Position& position)
        : position_(position), lines_(win_lines(position)) {}

    const std::vector<WinLine>& lines() const { return lines_; }

    /// The attacker is the player to move. Each of their live lines counts 1 / 2^lacking.
    double potential() const;
    bool stops(Budget& budget);

private:
    const Position& position_;
    std::vector<WinLine> lines_;
    // Zones by the lines left. A board needs one of these, by its size; the other stays tiny.
    TranspositionTable<std::optional<SmallCellSet>> small_;
    TranspositionTable<std::optional<Cells>> large_;
};

}  // namespace tictactoe::ai::classic
