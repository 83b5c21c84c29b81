#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "session/match/notation.hpp"

namespace tictactoe {

/// Identifies a match or a game for good. Zero stands for none.
enum class Id : std::int64_t {};

/// Makes an id from random bits. Two ids are then too unlikely to be equal to need checking.
constexpr Id id_from(std::uint64_t random_bits) {
    return static_cast<Id>(random_bits >> 1U);
}

enum class Role : std::uint8_t { Local, Host, Guest };

/// Says whether play is across two terminals, and which side this one is.
struct Venue {
    Role role = Role::Local;
    /// Both terminals work this out from the host's code. It is zero at one keyboard.
    std::int64_t code_digest = 0;

    friend bool operator==(Venue, Venue) = default;
};

using Date = std::chrono::sys_seconds;

struct AutoNotes {
    /// Auto's level, if it has played this player since the board was empty. Only such a game is
    /// rated.
    std::optional<Level> level;
    /// The player has had advice or an undo, so the game cannot raise the level.
    bool helped = false;
    bool rated = false;

    friend bool operator==(const AutoNotes&, const AutoNotes&) = default;
};

struct SavedGame {
    Id id{};
    Player opener = Player::X;
    std::string moves;  ///< These are written like "b2 a1 c3".
    GameState result = GameState::Playing;
    /// The players have gone back in this game, so its result is not in the score.
    bool undone = false;
    /// False for a game that was over before this match had it, which is not in the record.
    bool counted = true;
    AutoNotes against_auto;
    /// Where and when the last move was made.
    Venue venue;
    Date played;

    bool finished() const { return result != GameState::Playing; }

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

/// A match's games, oldest first.
using SavedGames = std::vector<SavedGame>;

/// Plays the saved game's moves again.
Parsed<AnyGame> replay(const SavedGame& game, const Variant& variant);

/// An Entry says which match and which saved game a board belongs to.
struct Entry {
    Id match{};
    /// The match has a finished game, so its players are fixed.
    bool has_results = false;
    SavedGame game;
    /// The game has been finished, retried or left, so its moves can only be added to.
    bool only_grows = false;

    /// Starts another saved game, with the board's moves. It is counted only if it is unfinished.
    void start_game(Id id, const AnyGame& board);
    /// Brings the saved game up to date with the board. If that would change the moves of a game
    /// that only grows, another game takes its place and gets `spare_id`.
    void follow(const AnyGame& board, Id spare_id);
};

}  // namespace tictactoe
