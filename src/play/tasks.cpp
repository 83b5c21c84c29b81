#include "play/tasks.hpp"

#include <algorithm>

#include "engine/classic/full_search.hpp"
#include "engine/engine.hpp"
#include "match/phrases.hpp"

namespace tictactoe {
namespace {

using engine::Budget;

AnyGame replayed(const Game& game) {
    AnyGame copy({GameKind::Classic, game.board().rules()}, game.opener());
    for (const Square move : game.moves()) copy.play(move);
    return copy;
}

std::int64_t work_on(const Board& board, int seconds) {
    return engine::classic::small_enough(board) ? 0 : seconds * Budget::second;
}

/// A person's first mistake is worth a second try; the computer's only when there is no other.
Finding retry(const MatchState& state, const ReviewAdvice& review) {
    if (review.mistakes.empty())
        return Outcome{Outcome::Kind::Refused, "There is no mistake to retry."};
    const auto own = std::ranges::find_if(review.mistakes, [&](const ReviewAdvice::Note& note) {
        return state.setup.seats[mover(state.game, note.index)].human();
    });
    return retry_from(state,
                      own == review.mistakes.end() ? review.mistakes.front().index : own->index);
}

}  // namespace

Task computer_task(const MatchState& state, engine::Random random) {
    // The pick is made from the random numbers alone, so it cannot depend on the other player's.
    if (state.toss) return {[hand = random.pick(hands)](Budget&) { return hand; }};
    const Skill skill = state.setup.seats[state.actor()].skill;
    const auto move = [game = replayed(state.game), skill, random](Budget& budget) {
        Level level = Level::Hard;
        if (skill == Skill::Easy) level = Level::Easy;
        if (skill == Skill::Medium) level = Level::Medium;
        return engine::make_engine(game.kind())->choose_move(game, level, random, budget);
    };
    return {move, skill == Skill::Hard ? work_on(state.game.board(), 1) : 0};
}

bool is_question(Action action) {
    using enum Action;
    return action == Tip || action == Coach || action == Review || action == Retry;
}

std::optional<std::string> unanswerable(Action question, const MatchState& state) {
    if (state.toss) return toss_comes_first;
    if (state.computer_to_act()) return computers_turn;
    if (question == Action::Review || question == Action::Retry) {
        if (state.game.moves().empty()) return "There are no moves to review yet.";
    } else if (state.over()) {
        return game_is_over;
    }
    return std::nullopt;
}

Task question_task(Action question, const MatchState& state) {
    const auto answer = [question, state](Budget& budget) -> Finding {
        const AnyGame game = replayed(state.game);
        const auto search = engine::make_engine(game.kind());
        if (question == Action::Tip) return word_tip(state, engine::tip(*search, game, budget));
        if (question == Action::Coach) return word_ratings(search->rate_moves(game, budget));
        const ReviewAdvice review = word_review(state, engine::review(*search, game, budget));
        return question == Action::Retry ? retry(state, review) : review;
    };
    if (question == Action::Tip) return {answer, work_on(state.game.board(), 1)};
    if (question == Action::Coach) return {answer, work_on(state.game.board(), 2)};
    return {answer, work_on(Board(state.rules()), 3)};
}

}  // namespace tictactoe
