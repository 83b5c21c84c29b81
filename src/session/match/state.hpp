#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <variant>

#include "rules/any_game.hpp"
#include "rules/level.hpp"
#include "rules/per_player.hpp"
#include "session/match/toss.hpp"

namespace tictactoe {

struct Score {
    /// Counts stop here, so that any score can be typed back in.
    static constexpr int limit = 999'999;

    int x = 0;
    int o = 0;
    int draws = 0;

    friend bool operator==(Score, Score) = default;
};

struct Person {
    friend bool operator==(Person, Person) = default;
};

struct Computer {
    Level level;

    friend bool operator==(Computer, Computer) = default;
};

/// A program of the user's, which docs/bots.md describes.
struct Bot {
    std::string command;
    std::chrono::milliseconds time = std::chrono::seconds(10);  ///< For each answer.

    friend bool operator==(const Bot&, const Bot&) = default;
};

/// Who makes one mark's moves.
using PlayerKind = std::variant<Person, Computer, Bot>;

struct Participant {
    std::string name;  ///< Empty when none was given.
    PlayerKind kind;

    friend bool operator==(const Participant&, const Participant&) = default;
};

/// How a match's opener is chosen.
enum class First : std::uint8_t { X, O, Toss };

inline constexpr std::array firsts{First::X, First::O, First::Toss};

/// What the players choose before a match.
struct Setup {
    Variant variant;
    PerPlayer<Participant> players;
    First first = First::X;
    bool alternate = false;

    bool is_person(Player player) const {
        return std::holds_alternative<Person>(players[player].kind);
    }

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// A match at one moment, without its history.
struct MatchState {
    Setup setup;
    AnyGame game;
    /// From the games before this one. score() adds this game's result, so it cannot count twice.
    Score earlier;
    /// While there is one, the game has not begun.
    std::optional<Toss> toss;

    bool over() const { return game.over(); }
    Score score() const;
    /// Who moves or picks next.
    Player actor() const { return toss ? toss->picker() : game.turn(); }
    bool program_to_act() const { return !over() && !setup.is_person(actor()); }
    /// Two people are tossing at one keyboard, so their picks must not show.
    bool picks_are_secret() const {
        return toss && setup.is_person(Player::X) && setup.is_person(Player::O);
    }

    friend bool operator==(const MatchState&, const MatchState&) = default;
};

MatchState new_match(const Setup& setup);
/// An empty board with the score carried over. A toss that is under way starts again.
MatchState next_game(const MatchState& state);

}  // namespace tictactoe
