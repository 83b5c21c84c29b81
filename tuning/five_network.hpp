#pragma once

#include <array>
#include <vector>

#include "ai/classic/position.hpp"

namespace tictactoe::tuning::five {

/// PairCounts says how often a player has each pair of shapes, compared with the empty board.
inline constexpr std::size_t pair_count =
    ai::classic::weighted_shapes * ai::classic::weighted_shapes;
using PairCounts = std::array<float, pair_count>;

PairCounts pair_counts(const ai::classic::Position& position, Player player);

/// An Example holds the counts of the player to move and of the opponent, and the score from 0 to 1
/// that the network should predict from them.
struct Example {
    std::array<PairCounts, 2> counts;
    float score;
};

/// Trains a floating-point copy of the network from a random start, by gradient descent. Returns
/// `weights` with that network in place of their own.
ai::classic::Weights with_trained_network(ai::classic::Weights weights,
                                          std::vector<Example> examples, ai::Random& random);

}  // namespace tictactoe::tuning::five
