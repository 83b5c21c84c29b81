#pragma once

#include <map>
#include <optional>

#include "session/history/history.hpp"
#include "session/match/auto_rating.hpp"

namespace tictactoe {

/// AutoLevel chooses Auto's level for each game of a session, and rates the game when it ends. A
/// game keeps the level that it began with, and only its first result is rated.
class AutoLevel {
public:
    /// Returns the level of the match's current game, or nothing if Auto is not playing.
    std::optional<Level> level() const;
    /// Returns what the current game did to the level, if the last change to the match ended it.
    const std::optional<LevelChange>& change() const { return change_; }
    /// Returns the highest level that Auto's current opponent has beaten in this game.
    std::optional<Level> highest_beaten() const { return highest_beaten_; }
    /// Returns whether the current game is against Auto, and cannot raise the level.
    bool helped() const { return current_round_ && rounds_.at(*current_round_).helped; }

    /// Must be called after every change to the match. The first match counts as a loaded one.
    void observe(Change::Kind kind, const Match& match, History& history);
    /// Notes that the player has had advice about the current game.
    void note_help();

private:
    struct Round {
        RatedPlayer player;
        Level level;
        bool helped = false;
        bool rated = false;
    };

    /// These are the games against Auto, by Match::round(). Undo can bring back an earlier one.
    std::map<int, Round> rounds_;
    std::optional<int> current_round_;
    std::optional<LevelChange> change_;
    std::optional<Level> highest_beaten_;
};

}  // namespace tictactoe
