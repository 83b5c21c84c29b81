#pragma once

#include "ai/classic/search.hpp"

namespace tictactoe::ai::classic {

/// Returns the score, in thousandths, that the player to move can expect after this search of the
/// position. It is 0 or 1000 only if the search found a forced result.
int expected_score(const Position& position, SearchResult result);

}  // namespace tictactoe::ai::classic
