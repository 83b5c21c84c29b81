#include "session/auto_level.hpp"

namespace tictactoe {
namespace {

Player opponent_of_auto(const Setup& setup) {
    return setup.is_auto(Player::O) ? Player::X : Player::O;
}

/// Lets a player who has just put in a new name keep the rating that they earned without one.
void carry_over(const RatedPlayer& before, const RatedPlayer& after, History& history) {
    const bool was_nameless = before.participant == Participant{} &&
                              std::holds_alternative<Person>(after.participant.kind);
    if (was_nameless && history.rating_of(after) == AutoRating{})
        history.record(after, history.rating_of(before));
}

}  // namespace

std::optional<Level> AutoLevel::level() const {
    if (!current_round_) return std::nullopt;
    return rounds_.at(*current_round_).level;
}

void AutoLevel::observe(Change::Kind kind, const Match& match, History& history) {
    using enum Change::Kind;
    const MatchState& state = match.state();
    change_.reset();
    current_round_.reset();
    if (!state.setup.has_auto()) return;
    current_round_ = match.round();

    const Player mark = opponent_of_auto(state.setup);
    const RatedPlayer player{state.setup.players[mark], state.setup.variant};
    if (kind == Amended && rounds_.contains(match.round()))
        carry_over(rounds_.at(match.round()).player, player, history);
    const AutoRating rating = history.rating_of(player);
    highest_beaten_ = rating.highest_beaten;
    // If Auto or another level takes over a game, the player may owe their position to the old one.
    const bool is_under_way = state.game.moves().size() > 1;
    if (kind == Cleared || kind == MatchBegun || !rounds_.contains(match.round()))
        rounds_.insert_or_assign(
            match.round(),
            Round{player, rating.level, kind == Amended && is_under_way, state.over()});

    Round& round = rounds_.at(match.round());
    if (round.player != player) {
        round.helped = round.helped || (is_under_way && round.level != rating.level);
        round.player = player;
        round.level = rating.level;
    }
    if (kind == TookBack) round.helped = true;
    // With Auto on both sides, there is nobody's result to follow.
    if (!state.over() || round.rated || state.setup.is_auto(mark)) return;

    round.rated = true;
    // An old game that undo has brought back may be at a level that the player has left behind.
    if (round.level != rating.level) return;
    change_ = rate_game(rating, state.game, mark, round.helped);
    highest_beaten_ = change_->after.highest_beaten;
    history.record(player, change_->after);
}

void AutoLevel::note_help() {
    if (current_round_) rounds_.at(*current_round_).helped = true;
}

}  // namespace tictactoe
