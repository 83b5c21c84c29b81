#include "ai/ultimate/chance_table.hpp"

#include <algorithm>
#include <bit>

namespace tictactoe::ai::ultimate {

ChanceTable::ChanceTable() : chances_(index_of(0, all_nine) + 1) {
    // The loops count down, so that every board with one more mark has already been computed.
    for (int own_bits = all_nine; own_bits >= 0; --own_bits) {
        for (int their_bits = all_nine; their_bits >= 0; --their_bits) {
            const auto own = static_cast<Nine>(own_bits);
            const auto theirs = static_cast<Nine>(their_bits);
            if ((own & theirs) == 0) chances_[index_of(own, theirs)] = compute(own, theirs);
        }
    }
}

Chances ChanceTable::compute(Nine own, Nine theirs) const {
    if (has_line(own)) return {.now = one};
    if (has_line(theirs) || (own | theirs) == all_nine) return {};
    int sum = 0;
    int best = 0;
    int worst = one;
    for (std::size_t place = 0; place < 9; ++place) {
        if (((own | theirs) & bit_for(place)) != 0) continue;
        const int if_own = find(own | bit_for(place), theirs).now;
        const int if_theirs = find(own, theirs | bit_for(place)).now;
        sum += if_own + if_theirs;
        best = std::max(best, if_own);
        worst = std::min(worst, if_theirs);
    }
    constexpr int best_move_percent = 40;
    const int choices = 9 - std::popcount<Nine>(own | theirs);
    const int now =
        (best_move_percent * (best + worst) + (100 - best_move_percent) * sum / choices + 100) /
        200;
    return {static_cast<std::int16_t>(now), static_cast<std::int16_t>(best - now),
            static_cast<std::int16_t>(now - worst), best == one};
}

}  // namespace tictactoe::ai::ultimate
