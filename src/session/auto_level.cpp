#include "session/auto_level.hpp"

#include <utility>

#include "ai/engine.hpp"

namespace tictactoe {
namespace {

Player opponent_of_auto(const Setup& setup) {
    return setup.is_auto(Player::O) ? Player::X : Player::O;
}

RatedPlayer rated_player(const Setup& setup) {
    return {setup.players[opponent_of_auto(setup)], setup.variant};
}

bool awaits_rating(const Match& match) {
    const AutoNotes& notes = match.entry().game.against_auto;
    const Setup& setup = match.state().setup;
    // With Auto on both sides, there is nobody's result to follow.
    return notes.level && !notes.rated && !setup.is_auto(opponent_of_auto(setup));
}

/// Rates the game, unless it was played at a level that the player has since left.
std::optional<LevelChange> rate(Match& match, History& history) {
    const MatchState& state = match.state();
    match.auto_notes().rated = true;
    const auto effect = [game = state.game, mark = opponent_of_auto(state.setup),
                         notes = match.auto_notes()](AutoRating rating) {
        return notes.level == rating.level
                   ? std::optional(rate_game(rating, game, mark, notes.helped))
                   : std::nullopt;
    };
    const RatedPlayer player = rated_player(state.setup);
    const std::optional<LevelChange> change = effect(history.rating_of(player));
    history.change_rating(player, [effect](AutoRating rating) {
        const std::optional<LevelChange> saved_change = effect(rating);
        return saved_change ? saved_change->after : rating;
    });
    return change;
}

/// A loss that only a solver can see, as after many first moves of the vanishing game, is not
/// clear.
bool is_clearly_losing(Player player, const AnyGame& game) {
    constexpr int most_moves = 3;
    constexpr int hopeless_score = ai::full_score / 10;
    constexpr std::int64_t work = ai::Budget::second / 25;
    const auto engine = ai::make_engine(game.kind());
    ai::Budget budget(2 * work);
    bool losing = false;
    budget.attempt(
        work, [&] { losing = engine->wins_within(most_moves, opponent(player), game, budget); });
    if (losing || engine->is_instant(game)) return losing;
    budget.attempt(work, [&] {
        const int score = engine->estimate(game, budget).expected_score;
        losing = (game.turn() == player ? score : ai::full_score - score) <= hopeless_score;
    });
    return losing;
}

/// Lets a player who has just put in a new name keep the rating that they earned without one.
void carry_over(const RatedPlayer& before, const RatedPlayer& after, History& history) {
    const bool was_nameless = before.participant == Participant{} &&
                              std::holds_alternative<Person>(after.participant.kind);
    if (!was_nameless || history.rating_of(after) != AutoRating{}) return;
    history.change_rating(after, [earned = history.rating_of(before)](AutoRating rating) {
        return rating == AutoRating{} ? earned : rating;
    });
}

}  // namespace

void AutoLevel::observe(Change::Kind kind, Match& match, History& history) {
    using enum Change::Kind;
    const MatchState& state = match.state();
    if (!state.setup.has_auto()) {
        *this = {};
        return;
    }
    if (status_) status_->change.reset();
    if (kind == Moved && !state.over()) return;

    const RatedPlayer player = rated_player(state.setup);
    if (const auto before = std::exchange(player_, player);
        before && kind == Amended && *before != player)
        carry_over(*before, player, history);
    AutoNotes& notes = match.auto_notes();
    if ((kind == TookBack || kind == BoardRestored) && !notes.rated) notes.helped = true;
    const auto change = state.over() && awaits_rating(match) ? rate(match, history) : std::nullopt;

    const AutoRating rating = history.rating_of(player);
    if (!notes.level && state.game.moves().empty()) notes.level = rating.level;
    status_ = {notes.level.value_or(rating.level), rating.highest_beaten, change};
}

std::optional<LevelChange> rate_left_game(Match& match, History& history) {
    const MatchState& state = match.state();
    const Player player = opponent_of_auto(state.setup);
    if (!awaits_rating(match) || !state.setup.is_person(player) || state.between_games() ||
        !is_clearly_losing(player, state.game))
        return std::nullopt;
    return rate(match, history);
}

}  // namespace tictactoe
