#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

// A small neural network evaluates a position. Its first layer adds up weights for the patterns
// that a player has on all the empty cells, which Position does move by move. Its hidden layer sees
// both players' sums, so it can tell that an attack is worth less if the opponent's comes first.
namespace tictactoe::ai::classic {

/// What each of a player's sums measures is decided by training.
inline constexpr std::size_t sum_count = 4;
using Sums = std::array<int, sum_count>;

struct HiddenUnit {
    /// The weights for the sums of the player to move come before those for the opponent's.
    std::array<std::int16_t, 2 * sum_count> weights;
    int bias;
    int output_weight;
};

struct Network {
    /// The network's numbers are integers. This stands for 1 in the hidden and output weights, and
    /// its square does in the sums and the biases.
    static constexpr int one = 256;

    /// The network is trained so that this many points mean odds of e to 1. The scale matters to
    /// the engine's strength, because the search's pruning margins are in points.
    static constexpr int points_per_log_odds = 135;
    /// With inputs up to this size, and weights up to 4, nothing overflows.
    static constexpr int max_input = 32 * one;

    std::array<HiddenUnit, 16> units;
    int bias;

    /// Returns the evaluation in points for the player to move.
    int evaluate(const Sums& mover, const Sums& other) const {
        std::array<std::int16_t, 2 * sum_count> inputs{};
        for (std::size_t index = 0; index < sum_count; ++index) {
            inputs[index] = input_for(mover[index]);
            inputs[sum_count + index] = input_for(other[index]);
        }
        std::int64_t total = std::int64_t{bias} * one;
        for (const HiddenUnit& unit : units) {
            int sum = unit.bias;
            for (std::size_t index = 0; index < inputs.size(); ++index)
                sum += inputs[index] * unit.weights[index];
            total += std::int64_t{std::max(sum, 0)} * unit.output_weight;
        }
        return static_cast<int>(total * points_per_log_odds / one / one / one);
    }

private:
    static std::int16_t input_for(int sum) {
        return static_cast<std::int16_t>(std::clamp(sum / one, -max_input, max_input));
    }
};

}  // namespace tictactoe::ai::classic
