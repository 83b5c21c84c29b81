#pragma once

#include "helpers/games.hpp"
#include "session/match/match.hpp"

namespace tictactoe::test {

inline MatchState after(const std::string& moves, const Setup& setup = {}) {
    MatchState state = new_match(setup);
    state.game = game_after(moves, setup.variant, state.game.opener());
    return state;
}

}  // namespace tictactoe::test
