#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/three_by_three.hpp"

namespace tictactoe::ai::ultimate {

/// The evaluation stores fractions as integers, in which this number stands for 1.
inline constexpr int one = 1024;

/// Chances holds the probabilities that a player and the opponent will win a small board.
struct Chances {
    std::int16_t own = 0;
    std::int16_t theirs = 0;
    /// The opponent's next mark can raise `theirs`, and can lower `own`, by at most this much.
    std::int16_t their_rise = 0;
    std::int16_t own_fall = 0;
};

/// A ChanceTable holds the Chances for every arrangement of marks in a small board. Its model
/// assumes that each player is equally likely to make the next mark, which is sometimes the best
/// one and otherwise random.
class ChanceTable {
public:
    ChanceTable();

    const Chances& find(Nine own, Nine theirs) const { return chances_[index_of(own, theirs)]; }

private:
    /// This table reads a set of places as the digits of a base 3 number, so that two players' sets
    /// combine into one index.
    static constexpr auto in_base_three = [] {
        std::array<std::uint16_t, all_nine + 1> table{};
        for (std::size_t set = 1; set < table.size(); ++set)
            table.at(set) =
                static_cast<std::uint16_t>(std::size_t{3} * table.at(set / 2) + set % 2);
        return table;
    }();

    static std::size_t index_of(Nine ones, Nine twos) {
        return in_base_three[ones] + std::size_t{2} * in_base_three[twos];
    }

    Chances compute(Nine own, Nine theirs) const;

    std::vector<Chances> chances_;
};

}  // namespace tictactoe::ai::ultimate
