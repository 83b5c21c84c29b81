#pragma once

#include <optional>

#include "session/history/history.hpp"
#include "session/match/auto_rating.hpp"

namespace tictactoe {

/// AutoLevel chooses Auto's level for each game of a session, and rates the game when it ends. A
/// game keeps the level that it began with, and only its first result is rated.
class AutoLevel {
public:
    /// Returns nothing if Auto is not playing.
    const std::optional<AutoStatus>& status() const { return status_; }

    /// Must be called after every change to the match. The first match counts as a loaded one.
    void observe(Change::Kind kind, Match& match, History& history);

private:
    std::optional<RatedPlayer> player_;
    std::optional<AutoStatus> status_;
};

/// Rates the current game as a loss, if a person is leaving it while they are clearly losing to
/// Auto.
std::optional<LevelChange> rate_left_game(Match& match, History& history);

}  // namespace tictactoe
