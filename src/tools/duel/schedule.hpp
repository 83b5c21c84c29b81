#pragma once

#include <functional>

#include "tools/duel/referee.hpp"

namespace tictactoe::duel {

/// Receives a finished game, and returns whether the duel should continue.
using GameHandler = std::function<bool(const PlayedGame&)>;

/// Plays the games on `plan.jobs` threads, and passes them to `handle` in order, one at a time. If
/// a thread throws, no more games are started, and the exception is rethrown here.
void play_games(const Plan& plan, const GameHandler& handle);

}  // namespace tictactoe::duel
