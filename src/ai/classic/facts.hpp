#pragma once

#include <vector>

#include "ai/tactics.hpp"
#include "tictactoe/game.hpp"

namespace tictactoe::ai::classic {

/// Returns what a legal move does, with the most important fact first. The list is empty only on
/// 3x3, where every tip is proven and needs no other reason.
std::vector<Fact> facts_about(const Game& game, Square move);

}  // namespace tictactoe::ai::classic
