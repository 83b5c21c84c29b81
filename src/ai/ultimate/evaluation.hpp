#pragma once

#include "ai/ultimate/bitboards.hpp"

namespace tictactoe::ai::ultimate {

/// How good a game that is not over looks for the player to move, from about -3000 to 3000.
/// `searcher` is the side that the search is for.
int evaluate(const Bitboards& position, std::size_t searcher);

}  // namespace tictactoe::ai::ultimate
