#pragma once

#include <span>
#include <vector>

#include "ai/ultimate/network.hpp"

namespace tictactoe::tuning {

/// An Example is a move of a game, and the score that the network should predict for the player
/// who is about to make it. The score is from 0 to 1.
struct Example {
    ai::ultimate::Move move;
    float score;
};

using ExampleGame = std::vector<Example>;

/// Trains a floating-point copy of Ultimate's network from a random start, by gradient descent, and
/// returns its weights as integers.
ai::ultimate::Weights train_network(std::span<const ExampleGame> games, ai::Random& random);

}  // namespace tictactoe::tuning
