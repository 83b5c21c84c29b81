#pragma once

#include <functional>
#include <vector>

#include "ai/tactics.hpp"
#include "ai/ultimate/bitboards.hpp"

namespace tictactoe::ai::ultimate {

/// Returns the move that the engine expects in a position that is not over.
using ExpectedMove = std::function<Move(const Bitboards&)>;

/// Returns up to three facts about a legal move that does not win: the boards that the player
/// needs, what the move gains, and what it costs. A cost is never given without a gain.
std::vector<Fact> facts_about(const AnyGame& game, Move move, const ExpectedMove& expected);

}  // namespace tictactoe::ai::ultimate
