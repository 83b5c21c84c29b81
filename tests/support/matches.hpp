#pragma once

#include "match/match.hpp"
#include "support/games.hpp"

namespace tictactoe::test {

inline MatchState after(const std::string& moves, const Setup& setup = {}) {
    MatchState state = new_match(setup);
    state.game = game_after(moves, setup.variant, state.game.opener());
    return state;
}

}  // namespace tictactoe::test
