#pragma once

#include <algorithm>
#include <limits>

#include "ai/classic/cell_set.hpp"

namespace tictactoe::ai::classic {

/// A Gap holds the empty cells of one line that the attacker can still complete.
template <class Set>
struct Gap {
    Set cells;
    std::size_t size;  ///< The size is cached, because some processors count bits slowly.
};

template <class Set>
using Gaps = std::vector<Gap<Set>>;

/// Returns the pair of cells in `within` that lies inside the most gaps, and that takes the fewest
/// cells away from the other gaps.
template <class Set>
Set best_pair(const Gaps<Set>& gaps, Set within) {
    // This is the cost of taking one cell from a gap, indexed by the gap's size. A gap of two cells
    // cannot spare one.
    constexpr std::array cost{0, 0, 100, 20, 5, 3, 2};
    constexpr int covering_bonus = 4;
    Set best;
    int best_score = std::numeric_limits<int>::min();
    Set earlier;
    within.for_each([&](Cell cell) {
        earlier.for_each([&](Cell partner) {
            const Set pair = Set(cell) | Set(partner);
            int score = 0;
            for (const Gap<Set>& gap : gaps) {
                const int each = cost[std::min(gap.size, cost.size() - 1)];
                const Set shared = gap.cells & pair;
                if (!shared.empty()) score += shared == pair ? each + covering_bonus : -each;
            }
            if (score <= best_score) return;
            best = pair;
            best_score = score;
        });
        earlier |= Set(cell);
    });
    return best;
}

/// Looks for a pairing strategy (Hales and Jewett): disjoint pairs of cells such that every gap
/// contains a pair. The defender answers each mark by taking its partner, so no line is ever
/// completed. Returns the paired cells. The algorithm is greedy, so it may miss a pairing that
/// exists.
template <class Set>
std::optional<Set> find_pairing(Gaps<Set> gaps) {
    Set paired;
    Gaps<Set> crossing;
    crossing.reserve(gaps.size());
    while (!gaps.empty()) {
        const Gap<Set> tightest = std::ranges::min(gaps, {}, &Gap<Set>::size);
        if (tightest.size < 2) return std::nullopt;
        crossing.clear();
        std::ranges::copy_if(gaps, std::back_inserter(crossing), [&](const Gap<Set>& gap) {
            return gap.cells.intersects(tightest.cells);
        });
        const Set pair = best_pair(crossing, tightest.cells);
        paired |= pair;
        std::erase_if(gaps, [&](const Gap<Set>& gap) { return (gap.cells & pair) == pair; });
        for (Gap<Set>& gap : gaps)
            gap = {gap.cells - pair, gap.size - (gap.cells.intersects(pair) ? 1 : 0)};
    }
    return paired;
}

}  // namespace tictactoe::ai::classic
