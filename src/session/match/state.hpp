#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "ai/level.hpp"
#include "rules/any_game.hpp"
#include "rules/per_player.hpp"
#include "session/match/toss.hpp"

namespace tictactoe {

struct Score {
    /// Each count stops at this limit, so that --score accepts any score that is printed.
    static constexpr int limit = 999'999;

    int x = 0;
    int o = 0;
    int draws = 0;

    /// Adds this many games with the result, or takes them away. An unfinished game has no effect.
    void add(GameState result, int games = 1);
    Score within_limits() const;

    friend bool operator==(Score, Score) = default;
};

struct Person {
    friend bool operator==(Person, Person) = default;
};

struct Computer {
    /// Without a level, this is Auto, whose level follows the results of its opponent.
    std::optional<Level> level;

    friend bool operator==(Computer, Computer) = default;
};

/// A Bot is an external program that plays, as docs/bots.md describes.
struct Bot {
    std::string command;
    /// This is the time limit for each move.
    std::chrono::milliseconds time = std::chrono::seconds(10);
    /// The command runs in this folder. If it is empty, it runs in the current folder.
    std::string folder;

    friend bool operator==(const Bot&, const Bot&) = default;
};

/// Says who plays X or O.
using PlayerKind = std::variant<Person, Computer, Bot>;

struct Participant {
    std::string name;  ///< The name is empty if none was given.
    PlayerKind kind;

    friend bool operator==(const Participant&, const Participant&) = default;
};

/// Says who moves first in a new match.
enum class First : std::uint8_t { X, O, Toss };

inline constexpr std::array firsts{First::X, First::O, First::Toss};

/// Holds the settings that the players choose before a match.
struct Setup {
    Variant variant;
    PerPlayer<Participant> players;
    First first = First::X;
    bool alternate = false;

    bool is_person(Player player) const {
        return std::holds_alternative<Person>(players[player].kind);
    }
    bool is_computer(Player player) const {
        return std::holds_alternative<Computer>(players[player].kind);
    }
    bool is_auto(Player player) const { return players[player].kind == PlayerKind{Computer{}}; }
    bool has_auto() const { return is_auto(Player::X) || is_auto(Player::O); }
    /// Returns whether the opener changes after each game. With Auto it always does, because the
    /// opener has too large an advantage for the results to show a player's level otherwise.
    bool alternates() const { return alternate || has_auto(); }

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// Holds the state of a match at one moment, without its undo history.
struct MatchState {
    Setup setup;
    AnyGame game;
    /// This is the score of the earlier games only. score() adds the current game's result, so that
    /// undo and redo can never count a result twice.
    Score earlier;
    /// This has a value while the toss is in progress, before the game begins.
    std::optional<Toss> toss;

    bool over() const { return game.over(); }
    bool between_games() const { return over() || game.moves().empty(); }
    Score score() const;
    /// Returns the player who must move or pick next.
    Player actor() const { return toss ? toss->picker() : game.turn(); }
    bool program_to_act() const { return !over() && !setup.is_person(actor()); }
    /// Returns whether two people are tossing at one keyboard, so that their picks must be hidden.
    bool picks_are_secret() const {
        return toss && setup.is_person(Player::X) && setup.is_person(Player::O);
    }

    friend bool operator==(const MatchState&, const MatchState&) = default;
};

/// Returns whether anything has been played: a move, an earlier game, or a round of the toss.
bool has_begun(const MatchState& state);
/// Returns whether each seat still has the same player. A seat with no name may have taken one.
bool keeps_players(const Setup& before, const Setup& after);

/// Says whether new settings keep the current game, start a new game, or start a new match.
enum class SetupEffect : std::uint8_t { Amends, StartsGame, StartsMatch };

SetupEffect effect_of(const Setup& setup, const MatchState& state);

MatchState new_match(const Setup& setup);
/// Returns the match with an empty board and the score carried over. A toss that is in progress
/// starts again.
MatchState next_game(const MatchState& state);
/// Returns whether two names differ at most in the case of the letters A to Z.
bool is_same_name(const std::string& one, const std::string& other);

}  // namespace tictactoe
