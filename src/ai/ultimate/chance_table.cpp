#include "ai/ultimate/chance_table.hpp"

#include <algorithm>

namespace tictactoe::ai::ultimate {
namespace {

/// An Outlook collects what one player's chance in a small board could be after the next mark.
struct Outlook {
    int sum = 0;
    int best = 0;
    int worst = one;
    int places = 0;

    void add_place(int if_taken, int if_lost) {
        sum += if_taken + if_lost;
        best = std::max(best, if_taken);
        worst = std::min(worst, if_lost);
        ++places;
    }

    std::int16_t chance() const {
        constexpr int best_move_percent = 40;
        const int for_both_movers = best_move_percent * (best + worst) +
                                    (100 - best_move_percent) * sum / std::max(places, 1);
        return static_cast<std::int16_t>((for_both_movers + 100) / 200);
    }
};

}  // namespace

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
    if (has_line(own)) return {.own = one};
    if (has_line(theirs)) return {.theirs = one};
    if ((own | theirs) == all_nine) return {};
    Outlook for_own;
    Outlook for_theirs;
    for (std::size_t place = 0; place < 9; ++place) {
        if (((own | theirs) & bit_for(place)) != 0) continue;
        const Chances& if_own = find(own | bit_for(place), theirs);
        const Chances& if_theirs = find(own, theirs | bit_for(place));
        for_own.add_place(if_own.own, if_theirs.own);
        for_theirs.add_place(if_theirs.theirs, if_own.theirs);
    }
    return {.own = for_own.chance(),
            .theirs = for_theirs.chance(),
            .their_rise = static_cast<std::int16_t>(for_theirs.best - for_theirs.chance()),
            .own_fall = static_cast<std::int16_t>(for_own.chance() - for_own.worst)};
}

}  // namespace tictactoe::ai::ultimate
