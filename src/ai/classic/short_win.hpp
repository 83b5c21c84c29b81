#pragma once

#include "ai/budget.hpp"
#include "ai/classic/position.hpp"

namespace tictactoe::ai::classic {

/// Returns whether `winner` can force a win within this many of their own moves. Unlike the Prover,
/// this search counts the moves, and it leaves out only those that cannot matter. Call it inside
/// Budget::attempt().
bool has_short_win(int moves, Player winner, Position position, Budget& budget);
/// Returns the first `limit` moves, in reading order, that start such a win for the player to move.
std::vector<Square> short_wins(int moves, std::size_t limit, Position position, Budget& budget);

}  // namespace tictactoe::ai::classic
