#pragma once

#include <vector>

#include "ai/tactics.hpp"
#include "rules/ultimate_game.hpp"

namespace tictactoe::ai::ultimate {

/// Returns what a legal move does in its own small board, if anything, and then where it sends the
/// opponent. A move that ends the game has only that fact.
std::vector<Fact> facts_about(const UltimateGame& game, Square move);

}  // namespace tictactoe::ai::ultimate
