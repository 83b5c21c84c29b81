#pragma once

#include "match/match.hpp"
#include "support/games.hpp"

namespace tictactoe::test {

inline MatchState after(const std::string& moves, const Setup& setup = {}) {
    MatchState state = new_match(setup);
    state.game = played(moves, setup.rules, state.game.opener());
    return state;
}

inline void play(Match& match, const std::string& moves) {
    std::istringstream names(moves);
    for (std::string name; names >> name;)
        if (match.apply(at(name)).refused()) throw std::logic_error("refused: " + name);
}

}  // namespace tictactoe::test
