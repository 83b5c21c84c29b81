#pragma once

#include <cstdint>
#include <string>

#include "games/per_player.hpp"
#include "match/toss.hpp"
#include "tictactoe/game.hpp"

namespace tictactoe {

struct Score {
    /// Counts stop here, so that any score can be typed back in.
    static constexpr int limit = 999'999;

    int x = 0;
    int o = 0;
    int draws = 0;

    friend bool operator==(Score, Score) = default;
};

/// Who sits in a seat: a person, or the computer at one of its levels.
enum class Skill : std::uint8_t { Human, Easy, Medium, Hard };

inline constexpr std::array skills{Skill::Human, Skill::Easy, Skill::Medium, Skill::Hard};

struct Seat {
    std::string name;  ///< Empty when none was given.
    Skill skill = Skill::Human;

    bool human() const { return skill == Skill::Human; }

    friend bool operator==(const Seat&, const Seat&) = default;
};

/// How a match's opener is chosen.
enum class First : std::uint8_t { X, O, Toss };

inline constexpr std::array firsts{First::X, First::O, First::Toss};

/// What the players choose before a match.
struct Setup {
    Rules rules;
    PerPlayer<Seat> seats;
    First first = First::X;
    bool alternate = false;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// A match at one moment, without its history.
struct MatchState {
    Setup setup;
    Game game;
    /// From the games before this one. score() adds this game's result, so it cannot count twice.
    Score earlier;
    /// While there is one, the game has not begun.
    std::optional<Toss> toss;

    const Rules& rules() const { return setup.rules; }
    bool over() const { return game.state() != GameState::Playing; }
    Score score() const;
    /// Who moves or picks next.
    Player actor() const { return toss ? toss->picker() : game.turn(); }
    bool computer_to_act() const { return !over() && !setup.seats[actor()].human(); }
    /// Two people are tossing at one keyboard, so their picks must not show.
    bool picks_are_secret() const { return toss && setup.seats.x.human() && setup.seats.o.human(); }

    friend bool operator==(const MatchState&, const MatchState&) = default;
};

MatchState new_match(const Setup& setup);
/// An empty board with the score carried over. A toss that is under way starts again.
MatchState next_game(const MatchState& state);

/// Who made the move at this index of Game::moves().
Player mover(const Game& game, std::size_t index);

}  // namespace tictactoe
