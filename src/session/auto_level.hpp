#pragma once

#include <optional>

#include "session/history/history.hpp"
#include "session/match/auto_rating.hpp"

namespace tictactoe {

/// AutoLevel chooses Auto's level for each game of a session, and rates the game when it ends. A
/// game keeps the level that it began with, and only its first result is rated.
class AutoLevel {
public:
    /// Returns the level of the match's current game, or nothing if Auto is not playing.
    std::optional<Level> level() const { return level_; }
    /// Returns what the current game did to the level, if the last change to the match ended it.
    const std::optional<LevelChange>& change() const { return change_; }
    /// Returns the highest level that Auto's current opponent has beaten in this game.
    std::optional<Level> highest_beaten() const { return highest_beaten_; }

    /// Must be called after every change to the match. The first match counts as a loaded one.
    void observe(Change::Kind kind, Match& match, History& history);

private:
    std::optional<RatedPlayer> player_;
    std::optional<Level> level_;
    std::optional<LevelChange> change_;
    std::optional<Level> highest_beaten_;
};

/// Rates the current game as a loss, if a person is leaving it while they are clearly losing to
/// Auto.
std::optional<LevelChange> rate_left_game(Match& match, History& history);

}  // namespace tictactoe
