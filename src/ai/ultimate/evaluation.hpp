#pragma once

#include "ai/ultimate/bitboards.hpp"

namespace tictactoe::ai::ultimate {

/// Returns the static evaluation of an unfinished game for the player to move, from about -3000 to
/// 3000. `searcher` is the side to move at the root of the search.
int evaluate(const Bitboards& position, std::size_t searcher);

}  // namespace tictactoe::ai::ultimate
