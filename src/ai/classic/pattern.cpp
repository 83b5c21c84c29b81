#include "ai/classic/pattern.hpp"

#include <algorithm>

#include "ai/classic/weights.hpp"

namespace tictactoe::ai::classic {
namespace {

using Shapes = std::array<Shape, direction_count>;

Tactic tactic_of(const Shapes& shapes) {
    const auto count = [&](Shape shape) { return std::ranges::count(shapes, shape); };
    const auto open_threes = count(Shape::OpenThree) + count(Shape::WideThree);
    if (count(Shape::Five) > 0) return Tactic::Win;
    if (count(Shape::OpenFour) > 0 || count(Shape::Four) > 1) return Tactic::Fork;
    if (count(Shape::Four) > 0)
        return open_threes + count(Shape::Three) > 0 ? Tactic::FourAndMore : Tactic::Four;
    if (open_threes > 1) return Tactic::DoubleThree;
    if (open_threes > 0) return Tactic::OpenThree;
    return count(Shape::Three) > 0 ? Tactic::Three : Tactic::None;
}

int sum_over_pairs(Pattern pattern, const PairWeights& weights) {
    int sum = 0;
    for (const auto [stronger, weaker] : shape_pairs(pattern)) sum += weights[stronger][weaker];
    return sum;
}

Pattern pattern_of(const Shapes& shapes) {
    Pattern pattern;
    for (std::size_t direction = 0; direction < direction_count; ++direction)
        pattern = pattern.with(direction, shapes[direction]);
    return pattern;
}

/// Fills in the entries for every permutation of these shapes. They are all equal, because no
/// direction is special.
void fill_in(PatternTable& table, Shapes shapes) {
    const Pattern pattern = pattern_of(shapes);
    const auto priority = [&](const PairWeights& weights) {
        return static_cast<std::int16_t>(sum_over_pairs(pattern, weights));
    };
    PatternInfo info{.attack_priority = priority(table.weights.attack_priority),
                     .block_priority = priority(table.weights.block_priority),
                     .tactic = tactic_of(shapes)};
    for (std::size_t index = 0; index < sum_count; ++index)
        info.sums[index] = sum_over_pairs(pattern, table.weights.sums[index]);
    do {
        table.patterns[pattern_of(shapes).index()] = info;
    } while (std::ranges::next_permutation(shapes).found);
}

}  // namespace

std::array<ShapePair, 6> shape_pairs(Pattern pattern) {
    // A Five is handled as a tactic, so it has the weight of a Dead shape.
    const auto rank = [&](std::size_t direction) {
        const auto index = static_cast<std::size_t>(pattern.along(direction));
        return index < weighted_shapes ? index : 0;
    };
    const auto pair = [&](std::size_t one, std::size_t other) {
        return ShapePair{std::max(rank(one), rank(other)), std::min(rank(one), rank(other))};
    };
    return {pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3)};
}

PatternTable::PatternTable(const Weights& source) : weights(source), patterns(Pattern::count) {
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        const Pattern pattern(index);
        const Shapes shapes{pattern.along(0), pattern.along(1), pattern.along(2), pattern.along(3)};
        if (std::ranges::is_sorted(shapes) && shapes.back() <= Shape::Five) fill_in(*this, shapes);
    }
}

const PatternTable& fitted_pattern_table() {
    static const PatternTable table(fitted_weights);
    return table;
}

}  // namespace tictactoe::ai::classic
