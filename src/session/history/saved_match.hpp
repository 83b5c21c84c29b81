#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "session/match/notation.hpp"

namespace tictactoe {

using Date = std::chrono::sys_seconds;

/// A Role says whether a match was played across two terminals, and which side this one was.
enum class Role : std::uint8_t { Local, Host, Guest };

struct SavedMatch {
    std::int64_t id = 0;
    MatchState state;
    Digits digits = Digits::ReadingOrder;
    Role role = Role::Local;
    /// This is the round that `state` is in. See SavedGame::round.
    int round = 1;
    /// A copy of a match starts with the original's score. The all-time record leaves that part
    /// out.
    Score inherited;
    /// This counts the changes, so that a program can tell when another program has made one.
    std::int64_t revision = 0;
    /// This is true if the current game is against Auto, and the player has had help with it.
    bool helped = false;
    Date played;
};

struct SavedGame {
    /// A round lasts from one empty board to the next. It has more than one game if a game was
    /// retried, or finished and undone, and then played differently.
    int round = 1;
    Player opener = Player::X;
    std::string moves;  ///< These are written like "b2 a1 c3".
    GameState result = GameState::Playing;
    /// This is true if the game was retried, or finished and then undone. It is not in the score.
    bool undone = false;
    Date played;

    bool finished() const { return result != GameState::Playing; }

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

/// A match's games are kept in order of their rounds, and in the order of play within a round.
using SavedGames = std::vector<SavedGame>;

/// Updates the list for the position that a round has reached, and returns whether the list
/// changed. Every finished or retried game stays in the list. An unfinished game is listed too,
/// unless it is only the beginning of a finished game from the same round.
bool record_position(SavedGames& games, int round, const AnyGame& game, Date now);

/// Plays the saved game's moves again.
Parsed<AnyGame> replay(const SavedGame& game, const Variant& variant);

}  // namespace tictactoe
