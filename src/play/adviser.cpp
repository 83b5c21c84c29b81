#include "play/adviser.hpp"

#include <algorithm>

#include "engine/coach.hpp"

namespace tictactoe {
namespace {

bool looks_back(Question question) {
    return question == Question::Review || question == Question::Retry;
}

std::optional<Refusal> why_unanswerable(Question question, const Match& match) {
    using enum Refusal::Reason;
    const MatchState& state = match.state();
    if (match.terminals() == Terminals::Two && !state.over()) return Refusal{GameNotOver};
    if (state.toss) return Refusal{TossComesFirst};
    if (state.program_to_act()) return Refusal{OutOfTurn};
    if (looks_back(question) && state.game.moves().empty()) return Refusal{NothingToReview};
    if (!looks_back(question) && state.over()) return Refusal{GameOver};
    return std::nullopt;
}

std::int64_t work_for(Question question) {
    if (looks_back(question)) return 3 * engine::Budget::second;
    return question == Question::Coach ? 2 * engine::Budget::second : engine::Budget::second;
}

Ratings proven_in_reading_order(Ratings ratings) {
    std::erase_if(ratings, [](const engine::Rating& rating) { return !rating.value; });
    std::ranges::sort(ratings, {},
                      [](const auto& each) { return std::pair(each.move.row, each.move.col); });
    return ratings;
}

/// A person's first mistake is worth a second try; the computer's only when there is no other.
Advice retry(const MatchState& state, const engine::Review& review) {
    for (const engine::Mistake& mistake : review.mistakes)
        if (state.setup.is_person(state.game.mover(mistake.index))) return Rewind{mistake.index};
    for (const engine::Mistake& mistake : review.mistakes)
        if (const auto rewind = retry_from(state, mistake.index)) return *rewind;
    return Refusal{Refusal::Reason::NothingToRetry};
}

Advice answer(Question question, const MatchState& state, engine::Engine& engine,
              engine::Budget& budget) {
    switch (question) {
        case Question::Tip: return engine::tip(engine, state.game, budget);
        case Question::Coach: return proven_in_reading_order(engine.rate_moves(state.game, budget));
        case Question::Review: return engine::review(engine, state.game, budget);
        case Question::Retry: break;
    }
    return retry(state, engine::review(engine, state.game, budget));
}

}  // namespace

void Adviser::ask(Question question) {
    if (std::exchange(question_, question) != question) thinker_.cancel();
}

void Adviser::set_coaching(bool on) {
    coaching_ = on;
    rated_ = false;
    if (!question_) thinker_.cancel();
}

void Adviser::forget() {
    thinker_.cancel();
    question_.reset();
    rated_ = false;
}

std::optional<Advice> Adviser::next(const Match& match) {
    const bool coach_is_due = coaching_ && !rated_ && !why_unanswerable(Question::Coach, match);
    if (!question_ && !coach_is_due) return std::nullopt;
    const Question question = question_.value_or(Question::Coach);
    const MatchState& state = match.state();
    std::optional<Advice> advice = why_unanswerable(question, match);
    if (!advice)
        advice = thinker_.run(looks_back(question) ? state.game.rewound(0) : state.game,
                              work_for(question),
                              [question, state](engine::Engine& engine, engine::Budget& budget) {
                                  return answer(question, state, engine, budget);
                              });
    if (!advice) return std::nullopt;
    question_.reset();
    if (question == Question::Coach) rated_ = true;
    return advice;
}

}  // namespace tictactoe
