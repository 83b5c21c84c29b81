#pragma once

#include "ai/coach/tip.hpp"

namespace tictactoe::ai {

/// A Survey holds the ratings that the coach shows on the board.
struct Survey {
    /// These are the moves to label. If there are many legal moves, only the few that matter are
    /// listed. Proven moves come first, row by row, followed by the unproven ones from best to
    /// worst.
    std::vector<Rating> marked;
    /// If all the unmarked moves have the same value, this is that value.
    std::optional<Value> others;
    /// If all the legal moves have the same value, this is that value.
    std::optional<Value> all;
    /// Threats and forks are listed only if the board has so many moves that they are easy to
    /// overlook, or if every move loses.
    Tactics tactics;
    /// The survey was built on this tip. It is kept so that a later request for a tip agrees with
    /// the survey.
    Tip tip;
};

/// Rates the moves of a position for display. `given` is the tip already shown for this position,
/// if there was one.
Survey survey(Engine& engine, const AnyGame& game, Budget& budget,
              const std::optional<Tip>& given = std::nullopt);

}  // namespace tictactoe::ai
