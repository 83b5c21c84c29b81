#pragma once

#include "engine/engine.hpp"

namespace tictactoe::engine {

/// What the coach shows of a position.
struct Survey {
    /// In reading order. Where there are many moves, only the few that matter. One without a value
    /// merely looks good.
    std::vector<Rating> marked;
    /// The value of every move that is not marked, if they share one.
    std::optional<Value> others;
    /// The value of every move, if they share one.
    std::optional<Value> all;
    /// Where there are many moves, these are easy to overlook.
    Tactics tactics;
};

Survey survey(Engine& engine, const AnyGame& game, Budget& budget);

}  // namespace tictactoe::engine
