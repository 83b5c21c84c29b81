#pragma once

#include "ai/budget.hpp"
#include "ai/ultimate/bitboards.hpp"

namespace tictactoe::ai::ultimate {

/// Returns whether this side can force a win within this many of its own moves. The answer is
/// exact. Call it inside Budget::attempt().
bool has_short_win(int moves, std::size_t side, const Bitboards& position, Budget& budget);

}  // namespace tictactoe::ai::ultimate
