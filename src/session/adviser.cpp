#include "session/adviser.hpp"

#include <algorithm>

namespace tictactoe {
namespace {

bool needs_review(AdviceKind kind) {
    return kind == AdviceKind::Review || kind == AdviceKind::Retry;
}

std::optional<Refusal> why_unanswerable(AdviceKind kind, const Match& match) {
    using enum Refusal::Reason;
    const MatchState& state = match.state();
    if (match.terminals() == Terminals::Two && !state.over()) return Refusal{GameNotOver};
    if (state.toss) return Refusal{TossComesFirst};
    if (state.program_to_act()) return Refusal{OutOfTurn};
    if (needs_review(kind) && state.game.moves().empty()) return Refusal{NothingToReview};
    if (!needs_review(kind) && state.over()) return Refusal{GameOver};
    return std::nullopt;
}

std::int64_t budget_for(AdviceKind kind, const ai::Engine& engine, const Variant& variant) {
    if (needs_review(kind)) return review_budget;
    const std::int64_t for_tip = tip_budget(engine, variant);
    return kind == AdviceKind::Coach ? for_tip * 3 / 2 : for_tip;
}

/// Reviews the game for the person who plays it against a program, or else for both players.
template <class Result>
ai::Review review_game(const MatchState& state, ai::Engine& engine, ai::Budget& budget,
                       BackgroundSearch<Result>& search) {
    std::optional<Player> student;
    for (const Player player : both_players)
        if (state.setup.is_person(player) && !state.setup.is_person(opponent(player)))
            student = player;
    return ai::review(engine, state.game, budget, student,
                      [&](const ai::Review& partial) { search.report_progress(partial); });
}

Advice retry(const MatchState& state, const ai::Review& review) {
    if (const auto index = main_mistake(review, state))
        if (const auto rewind = retry_from(state, *index)) return *rewind;
    return Refusal{Refusal::Reason::NothingToRetry};
}

}  // namespace

std::optional<std::size_t> main_mistake(const ai::Review& review, const MatchState& state) {
    if (review.mistakes.empty()) return std::nullopt;
    const auto rank = [&](const ai::Mistake& each) {
        const bool by_person = state.setup.is_person(state.game.mover(each.index));
        return std::pair(!by_person, !each.is_turning_point);
    };
    return std::ranges::min_element(review.mistakes, {}, rank)->index;
}

std::int64_t tip_budget(const ai::Engine& engine, const Variant& variant) {
    return std::min(ai::Budget::second * 2 / 3, engine.skill(variant, levels::hard).work);
}

void Adviser::ask(AdviceKind kind) {
    if (std::exchange(asked_, kind) != kind && !judging_) search_.cancel();
}

void Adviser::ask(PastReview game) {
    past_search_.cancel();
    past_search_.forget();
    past_review_ = std::move(game);
}

void Adviser::set_coaching(bool on) {
    coaching_ = on;
    surveyed_ = false;
    if (!asked_ && !judging_) search_.cancel();
}

void Adviser::observe(const Change& change, const AnyGame& game) {
    if (change.kind == Change::Kind::Loaded) {
        past_search_.cancel();
        past_review_.reset();
    }
    search_.cancel();
    asked_.reset();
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
    if (auto review = review_past_game()) return review;
    if (judging_) return judge(state.game);
    // The coach stays silent during a retry, because it would reveal the answer.
    const bool coach_is_due = coaching_ && !surveyed_ && retried_ != state.game &&
                              !why_unanswerable(AdviceKind::Coach, match);
    if (!asked_ && !coach_is_due) return std::nullopt;
    const AdviceKind kind = asked_.value_or(AdviceKind::Coach);
    std::optional<Advice> advice = why_unanswerable(kind, match);
    if (!advice) advice = answer(needs_review(kind) ? AdviceKind::Review : kind, state);
    if (!advice) return kind == AdviceKind::Review ? search_.take_progress() : std::nullopt;
    asked_.reset();
    if (kind == AdviceKind::Coach) surveyed_ = true;
    const auto* const review = std::get_if<ai::Review>(&*advice);
    return review != nullptr && kind == AdviceKind::Retry ? retry(state, *review) : advice;
}

std::optional<Advice> Adviser::review_past_game() {
    if (!past_review_) return std::nullopt;
    std::optional<ai::Review> review = past_search_.run(
        past_review_->state.game.rewound(0), review_budget,
        [this, state = past_review_->state](ai::Engine& engine, ai::Budget& budget) {
            return review_game(state, engine, budget, past_search_);
        });
    if (!review) review = past_search_.take_progress();
    if (!review) return std::nullopt;
    past_review_->review = *review;
    return review->is_finished() ? *std::exchange(past_review_, std::nullopt) : *past_review_;
}

std::optional<Advice> Adviser::judge(const AnyGame& game) {
    std::optional<Advice> verdict =
        search_.run(*retried_, ai::Budget::second, [game](ai::Engine& engine, ai::Budget& budget) {
            return ai::judge_last_move(engine, game, budget, ai::longest_quick_win);
        });
    judging_ = !verdict;
    if (verdict && std::get<ai::Verdict>(*verdict).approves()) retried_.reset();
    return verdict;
}

std::optional<Advice> Adviser::answer(AdviceKind kind, const MatchState& state) {
    const AnyGame& game = state.game;
    if (const auto known = answers_.find(kind); known != answers_.end()) return known->second;
    std::optional<ai::Tip> tip;
    if (answers_.contains(AdviceKind::Tip)) tip = std::get<ai::Tip>(answers_.at(AdviceKind::Tip));
    const auto task = [this, kind, state, tip](ai::Engine& engine, ai::Budget& budget) -> Advice {
        if (kind == AdviceKind::Tip) return ai::tip(engine, state.game, budget);
        if (kind == AdviceKind::Coach) return ai::survey(engine, state.game, budget, tip);
        return review_game(state, engine, budget, search_);
    };
    // A review starts with a fresh engine. Otherwise, in positions that it cannot solve, its result
    // would depend on which tips were asked for during the game.
    if (kind == AdviceKind::Review && !search_.busy()) search_.forget();
    const std::int64_t work = budget_for(kind, search_.engine_for(game), game.variant());
    std::optional<Advice> advice =
        search_.run(needs_review(kind) ? game.rewound(0) : game, work, task);
    if (!advice) return std::nullopt;
    answers_.emplace(kind, *advice);
    if (const auto* const survey = std::get_if<ai::Survey>(&*advice))
        answers_.emplace(AdviceKind::Tip, survey->tip);
    return advice;
}

}  // namespace tictactoe
