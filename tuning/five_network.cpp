#include "five_network.hpp"

#include <cmath>
#include <numeric>
#include <span>

#include "adamw.hpp"

namespace tictactoe::tuning::five {
namespace {

namespace engine = ai::classic;
using engine::sum_count;
using engine::weighted_shapes;

constexpr std::size_t examples_per_step = 256;
constexpr std::size_t least_steps = 2000;
constexpr std::size_t draws_per_example = 40;
constexpr float first_learning_rate = 0.01F;

// All the weights are in one list. It has a table for each sum, then the hidden units, and then the
// output's bias. A unit's weights are followed by its bias and its output weight.
constexpr std::size_t input_count = 2 * sum_count;
constexpr std::size_t unit_count = engine::Network{}.units.size();
constexpr std::size_t unit_start(std::size_t unit) {
    return sum_count * pair_count + unit * (input_count + 2);
}
constexpr std::size_t output_bias = unit_start(unit_count);

PairCounts all_pair_counts(const engine::Position& position, Player player) {
    PairCounts counts{};
    position.empty_cells().for_each([&](engine::Cell cell) {
        // A marked cell has only Dead shapes, so a pair of those must not count.
        for (const auto [stronger, weaker] : shape_pairs(position.pattern(player, cell)))
            if (stronger > 0) ++counts[stronger * weighted_shapes + weaker];
    });
    return counts;
}

/// Weak shapes are hundreds of times as common as strong ones, but gradient descent needs inputs of
/// similar size. This scales the counts to that, and returns the factors.
PairCounts normalise(std::vector<Example>& examples) {
    PairCounts factors{};
    for (std::size_t pair = 0; pair < pair_count; ++pair) {
        double squares = 0;
        for (const Example& example : examples)
            for (const PairCounts& counts : example.counts) squares += counts[pair] * counts[pair];
        // A pair that never occurs would keep its random weight.
        if (squares == 0) continue;
        const double mean = squares / static_cast<double>(2 * examples.size());
        factors[pair] = static_cast<float>(0.5 / std::sqrt(mean + 0.5));
        for (Example& example : examples)
            for (PairCounts& counts : example.counts) counts[pair] *= factors[pair];
    }
    return factors;
}

/// Returns the sum of the values, each times its weight. Their weights begin at `start`.
float dot(std::span<const float> values, std::span<const float> weights, std::size_t start) {
    return std::inner_product(values.begin(), values.end(), weights.subspan(start).begin(), 0.0F);
}

void add(std::span<float> sums, std::size_t start, std::span<const float> values, float factor) {
    for (std::size_t index = 0; index < values.size(); ++index)
        sums[start + index] += factor * values[index];
}

/// Evaluates the example, and adds the gradient of its cross-entropy to `gradient`.
void backpropagate(const std::vector<float>& weights, const Example& example,
                   std::vector<float>& gradient) {
    const auto table_start = [](std::size_t input) { return input % sum_count * pair_count; };
    std::array<float, input_count> inputs{};
    for (std::size_t input = 0; input < input_count; ++input)
        inputs[input] = dot(example.counts[input / sum_count], weights, table_start(input));
    std::array<float, unit_count> units{};
    float log_odds = weights[output_bias];
    for (std::size_t unit = 0; unit < unit_count; ++unit) {
        const std::size_t bias = unit_start(unit) + input_count;
        units[unit] = std::max(0.0F, dot(inputs, weights, unit_start(unit)) + weights[bias]);
        log_odds += units[unit] * weights[bias + 1];
    }

    const float error = 1 / (1 + std::exp(-log_odds)) - example.score;
    gradient[output_bias] += error;
    std::array<float, input_count> input_slopes{};
    for (std::size_t unit = 0; unit < unit_count; ++unit) {
        const std::size_t bias = unit_start(unit) + input_count;
        const float slope = units[unit] > 0 ? error * weights[bias + 1] : 0;
        gradient[bias + 1] += error * units[unit];
        gradient[bias] += slope;
        add(gradient, unit_start(unit), inputs, slope);
        add(input_slopes, 0, std::span(weights).subspan(unit_start(unit), input_count), slope);
    }
    for (std::size_t input = 0; input < input_count; ++input)
        add(gradient, table_start(input), example.counts[input / sum_count], input_slopes[input]);
}

std::vector<float> train(const std::vector<Example>& examples, ai::Random& random) {
    std::vector<float> weights(output_bias + 1);
    for (float& weight : weights) weight = static_cast<float>(random.below(201) - 100) / 500;
    AdamW optimiser(weights.size(), 0.01F, 4);
    const std::size_t steps = least_steps + draws_per_example * examples.size() / examples_per_step;
    for (std::size_t left = steps; left > 0; --left) {
        std::vector<float> gradient(weights.size());
        for (std::size_t count = 0; count < examples_per_step; ++count)
            backpropagate(weights, examples[random.index_below(examples.size())], gradient);
        optimiser.step(weights, gradient,
                       first_learning_rate * static_cast<float>(left) / static_cast<float>(steps));
    }
    return weights;
}

int as_weight(float value) {
    return static_cast<int>(std::lround(value * engine::Network::one));
}

int as_sum(float value) {
    return as_weight(value * engine::Network::one);
}

}  // namespace

PairCounts pair_counts(const engine::Position& position, Player player) {
    static const PairCounts on_empty_board =
        all_pair_counts({Board(position.rules()), player, position.table()}, player);
    PairCounts counts = all_pair_counts(position, player);
    add(counts, 0, on_empty_board, -1);
    return counts;
}

engine::Weights with_trained_network(engine::Weights weights, std::vector<Example> examples,
                                     ai::Random& random) {
    const PairCounts factors = normalise(examples);
    const std::vector<float> trained = train(examples, random);
    auto next = trained.begin();
    for (engine::PairWeights& table : weights.sums)
        for (std::size_t pair = 0; pair < pair_count; ++pair)
            table[pair / weighted_shapes][pair % weighted_shapes] = as_sum(*next++ * factors[pair]);
    for (engine::HiddenUnit& unit : weights.network.units) {
        for (std::int16_t& weight : unit.weights)
            weight = static_cast<std::int16_t>(as_weight(*next++));
        unit.bias = as_sum(*next++);
        unit.output_weight = as_weight(*next++);
    }
    weights.network.bias = as_sum(*next);
    return weights;
}

}  // namespace tictactoe::tuning::five
