#pragma once

#include <array>
#include <cstdint>

#include "rules/level.hpp"
#include "tictactoe/square.hpp"

namespace tictactoe::ai {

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

}  // namespace tictactoe::ai
