#pragma once

#include "ai/budget.hpp"
#include "ai/classic/position.hpp"

namespace tictactoe::ai::classic {

/// Returns whether `winner` can force a win within this many of their own moves. Unlike the Prover,
/// this search counts the moves, and it leaves out only those that cannot matter. Call it inside
/// Budget::attempt().
bool has_short_win(int moves, Player winner, Position position, Budget& budget);

}  // namespace tictactoe::ai::classic
