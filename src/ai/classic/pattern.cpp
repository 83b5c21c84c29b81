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

std::int16_t sum_over_pairs(const Shapes& shapes, const PairWeights& weights) {
    // A Five is handled as a tactic, and a Distant shape is too weak to count, so both have the
    // weight of a Dead shape.
    const auto rank = [&](std::size_t direction) {
        const auto index = static_cast<std::size_t>(shapes[direction]);
        return index < weights.size() ? index : 0;
    };
    int sum = 0;
    for (std::size_t one = 0; one < direction_count; ++one)
        for (std::size_t other = 0; other < one; ++other)
            sum += weights[std::max(rank(one), rank(other))][std::min(rank(one), rank(other))];
    return static_cast<std::int16_t>(sum);
}

/// Fills in the entries for every permutation of these shapes. They are all equal, because no
/// direction is special.
void fill_in(std::vector<PatternInfo>& table, Shapes shapes) {
    const PatternInfo info{sum_over_pairs(shapes, score_to_move),
                           sum_over_pairs(shapes, score_waiting),
                           sum_over_pairs(shapes, attack_priority),
                           sum_over_pairs(shapes, block_priority), tactic_of(shapes)};
    do {
        Pattern pattern;
        for (std::size_t direction = 0; direction < direction_count; ++direction)
            pattern = pattern.with(direction, shapes[direction]);
        table[pattern.index()] = info;
    } while (std::ranges::next_permutation(shapes).found);
}

std::vector<PatternInfo> make_pattern_table() {
    std::vector<PatternInfo> table(Pattern::count);
    for (std::size_t index = 0; index < table.size(); ++index) {
        const Pattern pattern(index);
        const Shapes shapes{pattern.along(0), pattern.along(1), pattern.along(2), pattern.along(3)};
        if (std::ranges::is_sorted(shapes) && shapes.back() <= Shape::Distant)
            fill_in(table, shapes);
    }
    return table;
}

}  // namespace

const std::vector<PatternInfo>& pattern_table() {
    static const std::vector<PatternInfo> table = make_pattern_table();
    return table;
}

}  // namespace tictactoe::ai::classic
