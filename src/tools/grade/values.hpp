#pragma once

#include "ai/rating.hpp"
#include "rules/any_game.hpp"

namespace tictactoe::grade {

/// Returns the result of perfect play on 3x3 after `mover` takes the square, from `mover`'s point
/// of view. It need not be `mover`'s turn, so this can predict a bot that plays for the wrong side.
ai::Value value_of_move(const AnyGame& game, Player mover, Square move);
/// Returns the best value_of_move() of any free square.
ai::Value best_value(const AnyGame& game, Player mover);
/// Returns the free squares that would complete a line for the player.
std::vector<Square> threats_of(const AnyGame& game, Player player);

}  // namespace tictactoe::grade
