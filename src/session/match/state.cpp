#include "session/match/state.hpp"

#include <algorithm>

#include "support/strings/strings.hpp"

namespace tictactoe {

Score MatchState::score() const {
    const auto count = [&](int before, GameState result) {
        return std::min(before + (game.state() == result ? 1 : 0), Score::limit);
    };
    return {count(earlier.x, GameState::XWon), count(earlier.o, GameState::OWon),
            count(earlier.draws, GameState::Draw)};
}

bool has_begun(const MatchState& state) {
    return !state.game.moves().empty() || state.earlier != Score{} ||
           (state.toss && state.toss->wins != PerPlayer<int>{});
}

bool is_same_game(const MatchState& earlier, const MatchState& later) {
    const std::vector<Square>& before = earlier.game.moves();
    const std::vector<Square>& after = later.game.moves();
    const auto [before_end, after_end] = std::ranges::mismatch(before, after);
    const bool moved_on = before_end == before.end();
    // One undo takes back at most two moves. Anything shorter is a new game with the same opening.
    const bool taken_back =
        after_end == after.end() && !after.empty() && before.size() - after.size() <= 2;
    return earlier.setup.variant == later.setup.variant && earlier.earlier == later.earlier &&
           earlier.game.opener() == later.game.opener() && (moved_on || taken_back);
}

bool is_same_match(const MatchState& earlier, const MatchState& later) {
    for (const Player player : both_players) {
        const std::string& name = earlier.setup.players[player].name;
        if (!name.empty() && !is_same_name(name, later.setup.players[player].name)) return false;
    }
    if (earlier.setup.variant != later.setup.variant) return false;
    // Every match starts at 0-0, so that score alone says nothing.
    const auto same_score = [](Score one, Score other) { return one == other && one != Score{}; };
    return is_same_game(earlier, later) || same_score(earlier.score(), later.earlier) ||
           same_score(earlier.earlier, later.score());
}

bool is_same_name(const std::string& one, const std::string& other) {
    return strings::lower(one) == strings::lower(other);
}

MatchState new_match(const Setup& setup) {
    MatchState state{setup,
                     AnyGame(setup.variant, setup.first == First::O ? Player::O : Player::X)};
    if (setup.first == First::Toss) state.toss = Toss{};
    return state;
}

MatchState next_game(const MatchState& state) {
    const Player opener = state.game.opener();
    const bool swap = state.setup.alternates() && state.over();
    return {state.setup, AnyGame(state.setup.variant, swap ? opponent(opener) : opener),
            state.score(), state.toss ? std::optional(Toss{}) : std::nullopt};
}

}  // namespace tictactoe
