#pragma once

#include <algorithm>
#include <limits>

#include "ai/classic/cell_set.hpp"

namespace tictactoe::ai::classic {

/// The cells that the attacker still lacks in one live line.
template <class Set>
struct Gap {
    Set cells;
    std::size_t size;  ///< Kept, because counting bits is slow where the processor cannot.
};

template <class Set>
using Gaps = std::vector<Gap<Set>>;

/// The pair within one gap that covers the most, and takes least from the gaps it does not cover.
template <class Set>
Set best_pair(const Gaps<Set>& gaps, Set within) {
    // What losing a cell costs a gap of each size. A gap of two cannot spare one.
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

/// Looks for disjoint pairs of cells with a pair inside every gap. The defender then answers each
/// mark with its partner, and no line is ever filled. Gives the paired cells. The search is greedy,
/// so it may miss a pairing that exists.
template <class Set>
std::optional<Set> find_pairing(Gaps<Set> gaps) {
    Set paired;
    Gaps<Set> crossing;
    crossing.reserve(gaps.size());
    while (!gaps.empty()) {
        const Gap<Set> tightest = std::ranges::min(gaps, {}, &Gap<Set>::size);
        if (tightest.size < 2) return std::nullopt;
        crossing.clear();
        std::ranges::copy_if(gaps, std::back_inserter(crossing),
                             [&](const Gap<Set>& gap) { return gap.cells.meets(tightest.cells); });
        const Set pair = best_pair(crossing, tightest.cells);
        paired |= pair;
        std::erase_if(gaps, [&](const Gap<Set>& gap) { return (gap.cells & pair) == pair; });
        for (Gap<Set>& gap : gaps)
            gap = {gap.cells - pair, gap.size - (gap.cells.meets(pair) ? 1 : 0)};
    }
    return paired;
}

}  // namespace tictactoe::ai::classic
