#include "ai/classic/pattern.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "ai/classic/weights.hpp"

namespace tictactoe::ai::classic {
namespace {

/// Calls `visit` once for each line through the middle cell that the opponent has not blocked. The
/// argument holds the cells that the player would still need after marking the middle cell.
template <class Visit>
void for_each_gap(const Window& window, Player player, int win_length, Visit visit) {
    const std::uint64_t own = window[player] | (std::uint64_t{1} << (win_length - 1));
    const std::uint64_t first_line = (std::uint64_t{1} << win_length) - 1;
    for (int shift = 0; shift < win_length; ++shift) {
        const std::uint64_t line = first_line << shift;
        if ((line & window[opponent(player)]) == 0) visit(line & ~own);
    }
}

Shape shape_from(int needed, int ways) {
    const auto by_ways = [&](Shape closed, Shape open, Shape wide) {
        if (ways == 1) return closed;
        return ways == 2 ? open : wide;
    };
    if (ways == 0) return Shape::Dead;
    switch (needed) {
        case 0: return Shape::Five;
        case 1: return by_ways(Shape::Four, Shape::OpenFour, Shape::OpenFour);
        case 2: return by_ways(Shape::Three, Shape::OpenThree, Shape::WideThree);
        case 3: return by_ways(Shape::Two, Shape::OpenTwo, Shape::WideTwo);
        default: return by_ways(Shape::One, Shape::One, Shape::WideOne);
    }
}

Shape shape_in(const Window& window, Player player, int win_length) {
    int fewest_needed = win_length;
    int ways = 0;
    std::uint64_t last_gap = 0;
    for_each_gap(window, player, win_length, [&](std::uint64_t gap) {
        const int needed = std::popcount(gap);
        // Two lines may need exactly the same cells, as in XX.XXX. They count as one way to win.
        if (needed > fewest_needed || (ways > 0 && gap == last_gap)) return;
        ways = needed < fewest_needed ? 1 : ways + 1;
        fewest_needed = needed;
        last_gap = gap;
    });

    if (fewest_needed > 3 && fewest_needed < win_length - 1) return Shape::Two;
    return shape_from(fewest_needed, ways);
}

std::vector<PerPlayer<Shape>> make_shape_table(int win_length) {
    const std::size_t mask_count = std::size_t{1} << (2 * win_length - 1);
    const std::size_t middle = std::size_t{1} << (win_length - 1);
    std::vector<PerPlayer<Shape>> shapes(mask_count * mask_count);
    for (std::size_t x = 0; x < mask_count; ++x) {
        for (std::size_t o = 0; o < mask_count; ++o) {
            if (((x | o) & middle) != 0) continue;
            const Shape shape = shape_in({x, o}, Player::X, win_length);
            shapes[x * mask_count + o].x = shape;
            shapes[o * mask_count + x].o = shape;  // With the marks swapped, X's shape is O's.
        }
    }
    return shapes;
}

/// Returns the table for this win length, and builds it on the first call.
template <int WinLength>
const std::vector<PerPlayer<Shape>>& table_for() {
    static const std::vector<PerPlayer<Shape>> table = make_shape_table(WinLength);
    return table;
}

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

PerPlayer<Shape> shapes_in(Window window, int win_length) {
    return {shape_in(window, Player::X, win_length), shape_in(window, Player::O, win_length)};
}

std::uint64_t threats_in(const Window& window, Player player, int win_length) {
    std::uint64_t threats = 0;
    for_each_gap(window, player, win_length, [&](std::uint64_t gap) {
        if ((gap & (gap - 1)) == 0) threats |= gap;
    });
    return threats;
}

const std::vector<PerPlayer<Shape>>& shape_table(int win_length) {
    assert(win_length >= 3 && win_length <= max_tabled_win_length);
    if (win_length == 3) return table_for<3>();
    return win_length == 4 ? table_for<4>() : table_for<5>();
}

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
