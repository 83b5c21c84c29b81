#include "session/match/state.hpp"

#include <algorithm>

namespace tictactoe {

Score MatchState::score() const {
    const auto count = [&](int before, GameState result) {
        return std::min(before + (game.state() == result ? 1 : 0), Score::limit);
    };
    return {count(earlier.x, GameState::XWon), count(earlier.o, GameState::OWon),
            count(earlier.draws, GameState::Draw)};
}

MatchState new_match(const Setup& setup) {
    MatchState state{setup,
                     AnyGame(setup.variant, setup.first == First::O ? Player::O : Player::X)};
    if (setup.first == First::Toss) state.toss = Toss{};
    return state;
}

MatchState next_game(const MatchState& state) {
    const Player opener = state.game.opener();
    const bool swap = state.setup.alternate && state.over();
    return {state.setup, AnyGame(state.setup.variant, swap ? opponent(opener) : opener),
            state.score(), state.toss ? std::optional(Toss{}) : std::nullopt};
}

}  // namespace tictactoe
