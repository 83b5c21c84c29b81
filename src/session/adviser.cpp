#include "session/adviser.hpp"

#include <algorithm>

namespace tictactoe {
namespace {

bool needs_review(Question question) {
    return question == Question::Review || question == Question::Retry;
}

std::optional<Refusal> why_unanswerable(Question question, const Match& match) {
    using enum Refusal::Reason;
    const MatchState& state = match.state();
    if (match.terminals() == Terminals::Two && !state.over()) return Refusal{GameNotOver};
    if (state.toss) return Refusal{TossComesFirst};
    if (state.program_to_act()) return Refusal{OutOfTurn};
    if (needs_review(question) && state.game.moves().empty()) return Refusal{NothingToReview};
    if (!needs_review(question) && state.over()) return Refusal{GameOver};
    return std::nullopt;
}

std::int64_t budget_for(Question question) {
    if (needs_review(question)) return review_budget;
    return question == Question::Coach ? ai::Budget::second : tip_budget;
}

/// Chooses the mistake to retry: the turning point if there is one, or else the first mistake. The
/// computer's mistakes are considered only if no person made one.
Advice retry(const MatchState& state, ai::Review review) {
    std::ranges::stable_sort(review.mistakes, {}, [&](const ai::Mistake& each) {
        return std::pair(!state.setup.is_person(state.game.mover(each.index)),
                         !each.is_turning_point);
    });
    for (const ai::Mistake& mistake : review.mistakes)
        if (const auto rewind = retry_from(state, mistake.index)) return *rewind;
    return Refusal{Refusal::Reason::NothingToRetry};
}

}  // namespace

void Adviser::ask(Question question) {
    if (std::exchange(question_, question) != question && !judging_) search_.cancel();
}

void Adviser::set_coaching(bool on) {
    coaching_ = on;
    surveyed_ = false;
    if (!question_ && !judging_) search_.cancel();
}

void Adviser::observe(const Change& change, const AnyGame& game) {
    search_.cancel();
    question_.reset();
    answers_.clear();
    surveyed_ = false;
    const bool moved = change.kind == Change::Kind::Moved;
    if (std::holds_alternative<Rewind>(change.command))
        retried_ = game;
    else if (!moved && change.kind != Change::Kind::TookBack)
        retried_.reset();
    judging_ = moved && retried_ && game.rewound(game.moves().size() - 1) == *retried_;
}

std::optional<Advice> Adviser::next(const Match& match) {
    const MatchState& state = match.state();
    if (judging_) return judge(state.game);
    // The coach stays silent during a retry, because it would reveal the answer.
    const bool coach_is_due = coaching_ && !surveyed_ && retried_ != state.game &&
                              !why_unanswerable(Question::Coach, match);
    if (!question_ && !coach_is_due) return std::nullopt;
    const Question question = question_.value_or(Question::Coach);
    std::optional<Advice> advice = why_unanswerable(question, match);
    if (!advice) advice = answer(needs_review(question) ? Question::Review : question, state.game);
    if (!advice) return std::nullopt;
    question_.reset();
    if (question == Question::Coach) surveyed_ = true;
    const auto* const review = std::get_if<ai::Review>(&*advice);
    return review != nullptr && question == Question::Retry ? retry(state, *review) : advice;
}

std::optional<Advice> Adviser::judge(const AnyGame& game) {
    std::optional<Advice> verdict =
        search_.run(*retried_, ai::Budget::second, [game](ai::Engine& engine, ai::Budget& budget) {
            return ai::judge_last_move(engine, game, budget);
        });
    judging_ = !verdict;
    if (verdict && std::get<ai::Verdict>(*verdict).approves()) retried_.reset();
    return verdict;
}

std::optional<Advice> Adviser::answer(Question question, const AnyGame& game) {
    if (const auto known = answers_.find(question); known != answers_.end()) return known->second;
    std::optional<ai::Tip> tip;
    if (answers_.contains(Question::Tip)) tip = std::get<ai::Tip>(answers_.at(Question::Tip));
    const auto task = [question, game, tip](ai::Engine& engine, ai::Budget& budget) -> Advice {
        if (question == Question::Tip) return ai::tip(engine, game, budget);
        if (question == Question::Coach) return ai::survey(engine, game, budget, tip);
        return ai::review(engine, game, budget);
    };
    // A review starts with a fresh engine. Otherwise, in positions that it cannot solve, its result
    // would depend on which tips were asked for during the game.
    if (question == Question::Review && !busy()) search_.forget();
    std::optional<Advice> advice =
        search_.run(needs_review(question) ? game.rewound(0) : game, budget_for(question), task);
    if (!advice) return std::nullopt;
    answers_.emplace(question, *advice);
    if (const auto* const survey = std::get_if<ai::Survey>(&*advice))
        answers_.emplace(Question::Tip, survey->tip);
    return advice;
}

}  // namespace tictactoe
