#pragma once

#include "ai/coach/tip.hpp"

namespace tictactoe::ai {

/// What the coach shows of a position.
struct Survey {
    /// Where there are many moves, only the few that matter. The proven ones are in reading order,
    /// and after them come those that merely look good, best first.
    std::vector<Rating> marked;
    /// The value of every move that is not marked, if they share one.
    std::optional<Value> others;
    /// The value of every move, if they share one.
    std::optional<Value> all;
    /// Only where there are many moves to overlook them among, or every move loses.
    Tactics tactics;
    /// What the survey was built on, so that a tip asked for later agrees with it.
    Tip tip;
};

/// `given` is the tip for this position, if there has been one.
Survey survey(Engine& engine, const AnyGame& game, Budget& budget,
              const std::optional<Tip>& given = std::nullopt);

}  // namespace tictactoe::ai
