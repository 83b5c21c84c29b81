#pragma once

#include <vector>

#include "ai/tactics.hpp"
#include "tictactoe/game.hpp"

namespace tictactoe::ai::classic {

/// Returns the one or two most important things that a legal move does. It must not win. The list
/// is empty on 3x3, where every tip is proven and needs no other reason.
std::vector<Fact> facts_about(const Game& game, Square move);

}  // namespace tictactoe::ai::classic
