#pragma once

#include <cstdint>
#include <string>

#include "match/per_player.hpp"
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

struct Seat {
    std::string name;  ///< Empty when none was given.

    friend bool operator==(const Seat&, const Seat&) = default;
};

/// How a match's opener is chosen.
enum class First : std::uint8_t { X, O };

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

    const Rules& rules() const { return setup.rules; }
    bool over() const { return game.state() != GameState::Playing; }
    Score score() const;

    friend bool operator==(const MatchState&, const MatchState&) = default;
};

MatchState new_match(const Setup& setup);
/// An empty board with the score carried over.
MatchState next_game(const MatchState& state);

/// Who made the move at this index of Game::moves().
Player mover(const Game& game, std::size_t index);

}  // namespace tictactoe
