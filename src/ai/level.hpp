#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <cstdint>

#include "tictactoe/square.hpp"

namespace tictactoe {

/// A Level says how well the computer plays, from 1 for a beginner to 10 for its best.
class Level {
public:
    static constexpr int count = 10;

    explicit constexpr Level(int number) : number_(number) {
        assert(number >= 1 && number <= count);
    }

    constexpr int number() const { return number_; }

    friend constexpr auto operator<=>(Level, Level) = default;

private:
    int number_;
};

// These three levels have names.
namespace levels {
inline constexpr Level easy{1};
inline constexpr Level medium{4};
inline constexpr Level hard{10};
}  // namespace levels

namespace ai {

/// A Skill holds the settings of one level in one game. Like a person, a weak level sees only a few
/// moves ahead, and misjudges what it sees. It then plays the move that looks best to it.
struct Skill {
    /// The level sees this many hundredths of a move ahead, counting both players' moves. With 175,
    /// it always sees its own move, and sees the reply three times in four.
    int sight = 0;
    /// The level may misjudge the score of a move by up to this many points.
    int noise = 0;
    /// If this is not zero, the level runs the engine's whole search instead, with this much work.
    /// If it also has noise, it still plays the opening by sight, so that its games vary.
    std::int64_t work = 0;
};

/// A SkillTable has one row for each level, starting with level 1.
using SkillTable = std::array<Skill, Level::count>;

/// A MoveScore says in points how good a move looks to the player who makes it.
struct MoveScore {
    Square move;
    int points;
};

/// Returns the points for a win that takes this many moves. A loss scores the negative. Quicker
/// wins score so much more than slower ones that no noise can confuse them.
constexpr int points_for_win_in(int moves) {
    return (1000 - moves) * 1'000'000;
}

}  // namespace ai
}  // namespace tictactoe
