#pragma once

#include "engine/budget.hpp"
#include "engine/classic/cell_set.hpp"
#include "engine/transposition_table.hpp"

namespace tictactoe::engine::classic {

/// Proves that an attacker cannot fill a line even if the defender only ever blocks. The defender's
/// own lines can only hinder the attacker further, so the proof holds in the real game; and without
/// them far stronger pruning is sound. Failing to find a blockade proves nothing.
class Blockade {
public:
    explicit Blockade(Budget& budget) : budget_(budget) {}

    /// The attacker is the player to move.
    bool stops(const Position& position);

private:
    Budget& budget_;
    // Zones by the lines left. A board needs one of these, by its size; the other stays tiny.
    TranspositionTable<std::optional<SmallCellSet>> small_;
    TranspositionTable<std::optional<LargeCellSet>> large_;
};

}  // namespace tictactoe::engine::classic
