#include "session/match/state.hpp"

#include <algorithm>

#include "session/match/notation.hpp"
#include "support/strings/strings.hpp"

namespace tictactoe {

void Score::add(GameState result, int games) {
    if (result == GameState::XWon) x += games;
    if (result == GameState::OWon) o += games;
    if (result == GameState::Draw) draws += games;
}

Score Score::within_limits() const {
    return {std::clamp(x, 0, limit), std::clamp(o, 0, limit), std::clamp(draws, 0, limit)};
}

Score MatchState::score() const {
    Score score = earlier;
    score.add(game.state());
    return score.within_limits();
}

bool has_begun(const MatchState& state) {
    return !state.game.moves().empty() || state.earlier != Score{} ||
           (state.toss && state.toss->wins != PerPlayer<int>{});
}

bool keeps_players(const Setup& before, const Setup& after) {
    return std::ranges::all_of(both_players, [&](Player player) {
        const auto& [name, kind] = before.players[player];
        return to_string(kind) == to_string(after.players[player].kind) &&
               (name.empty() || is_same_name(name, after.players[player].name));
    });
}

SetupEffect effect_of(const Setup& setup, const MatchState& state) {
    const Setup& old = state.setup;
    // Replacing a bot keeps the game, so that someone can take over from a bot that has failed.
    const auto same_kind = [&](Player player) {
        const PlayerKind& before = old.players[player].kind;
        return setup.players[player].kind == before || std::holds_alternative<Bot>(before);
    };
    if (setup.variant != old.variant || !same_kind(Player::X) || !same_kind(Player::O))
        return SetupEffect::StartsMatch;
    const bool same_opening = setup.first == old.first && setup.alternate == old.alternate;
    if (same_opening || setup.alternate) return SetupEffect::Amends;
    const MatchState fresh = new_match(setup);
    const bool same_opener =
        !fresh.toss && !state.toss && fresh.game.opener() == state.game.opener();
    return same_opener ? SetupEffect::Amends : SetupEffect::StartsGame;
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
    MatchState next = state;
    next.earlier = state.score();
    if (next.toss) next.toss = Toss{};
    if (state.setup.alternates() && state.over())
        next.game = AnyGame(state.setup.variant, opponent(state.game.opener()));
    else
        next.game.reset();
    return next;
}

}  // namespace tictactoe
