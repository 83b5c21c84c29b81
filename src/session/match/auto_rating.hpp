#pragma once

#include <optional>

#include "session/match/state.hpp"

namespace tictactoe {

/// A RatedPlayer is an opponent of Auto in one game. People are told apart by their names.
struct RatedPlayer {
    Participant participant;
    Variant variant;

    friend bool operator==(const RatedPlayer& one, const RatedPlayer& other) {
        return is_same_name(one.participant.name, other.participant.name) &&
               one.participant.kind == other.participant.kind && one.variant == other.variant;
    }
};

/// An AutoRating is what Auto remembers about one player in one game.
struct AutoRating {
    /// On 3x3, where good play only draws, this many draws in a row count as a win.
    static constexpr int draws_for_a_win = 3;

    Level level{2};
    std::optional<Level> highest_beaten;
    int draws_in_a_row = 0;
    int games_since_loss = 0;

    friend bool operator==(const AutoRating&, const AutoRating&) = default;
};

/// A LevelChange says what a game did to Auto's level.
struct LevelChange {
    enum class Reason : std::uint8_t { Won, WonWithHelp, Lost, GaveUp, Drew, DrewInARow };

    Reason reason;
    Level before;
    AutoRating after;
    /// This is set now and then for a player who has stopped losing on 3x3.
    bool suggests_other_games = false;
};

/// What a player is shown about their game against Auto.
struct AutoStatus {
    Level level;
    std::optional<Level> highest_beaten;
    /// What the game did to the level, if the last change to the match ended it.
    std::optional<LevelChange> change;
};

/// Returns the effect of a game on the rating of `player`, who played against Auto. A game in which
/// they had help never raises the level, and an unfinished one is a game that they gave up.
LevelChange rate_game(AutoRating rating, const AnyGame& game, Player player, bool helped);

}  // namespace tictactoe
