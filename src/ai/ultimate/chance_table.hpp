#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/three_by_three.hpp"

namespace tictactoe::ai::ultimate {

/// The evaluation stores fractions as integers, in which this number stands for 1.
inline constexpr int one = 1024;

/// Chances holds one player's probability of winning a small board.
struct Chances {
    std::int16_t now = 0;
    /// The probability rises by this much if the player makes the best next mark.
    std::int16_t rise = 0;
    /// The probability falls by this much if the opponent makes the best next mark.
    std::int16_t fall = 0;
    /// This is true if one more mark would win the board for the player.
    bool threat = false;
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
