#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "rules/any_game.hpp"
#include "support/os/poll.hpp"

namespace tictactoe::grade {

/// A Subject is the player that is being graded.
struct Subject {
    /// Returns the player's move in the given game, or throws if there is none.
    std::function<Square(const AnyGame&)> choose_move;
    /// Replaces the player with a fresh copy.
    std::function<void()> restart;
    /// Returns false if the player exits after each answer, so that every answer is a fresh copy's.
    std::function<bool()> keeps_running = [] { return true; };
};

/// A Turn is one order of moves after which the player has to move.
struct Turn {
    AnyGame game;
    /// These are the different moves that the player made. There are none if it was never asked.
    std::vector<Square> answers;
    int times_asked = 0;
};

/// An Exploration holds every turn that the player's own answers lead to.
struct Exploration {
    /// The key is the list of moves so far, such as "b2 a1".
    std::map<std::string, Turn> turns;
    /// This is true if the player gave different answers after the same order of moves.
    bool answers_vary = false;
    int copies = 0;
    /// This is false if the player was too slow for each turn to be asked in the order of a real
    /// game.
    bool has_played_every_game = true;
};

/// Plays every reply against the player on 3x3, as X and as O, and follows each answer that it
/// gives. If its answers vary, the turns that are left after `time_limit` are not asked.
Exploration explore(const Subject& subject, std::chrono::milliseconds time_limit,
                    os::TimeSource now = os::Clock::now);

}  // namespace tictactoe::grade
