#include "ai/coach/chances.hpp"

#include <algorithm>
#include <cassert>
#include <set>

namespace tictactoe::ai {
namespace {

/// This many of the largest swings get a second, deeper look.
constexpr int swings_to_confirm = 5;

}  // namespace

Chances::Chances(Engine& engine, const AnyGame& game,
                 const std::vector<std::optional<Rating>>& proofs, Budget& budget,
                 const Progress& on_progress)
    : game_(game), estimates_(proofs.size()), scores_(proofs.size()), proven_(proofs.size()) {
    assert(proofs.size() == game.moves().size() + 1);
    for (std::size_t count = 0; count < proofs.size(); ++count) {
        proven_[count] = proofs[count].has_value();
        if (proven_[count])
            estimates_[count] = {proofs[count]->move, expected_score_of(*proofs[count]->value)};
    }

    // The first pass goes backwards, so that each search can reuse what the later ones have found.
    const auto unproven = std::max<std::int64_t>(1, std::ranges::count(proven_, false));
    const std::int64_t quick_look = budget.left() / 2 / unproven;
    for (std::size_t count = proofs.size(); count > 0; --count) {
        estimate(engine, count - 1, quick_look, budget);
        back_up();
        on_progress(scores_for_x(), count - 1);
    }

    // A quick search can blame the wrong move, because it sees the danger too late. A deeper look
    // at a swing either confirms it or moves it to an earlier move, which is then looked at in
    // turn.
    std::set<std::size_t> suspects;
    for (std::size_t index = 0; index < game.moves().size(); ++index) suspects.insert(index);
    const std::int64_t deep_look = budget.left() / 2 / swings_to_confirm;
    for (int round = 0; round < swings_to_confirm && !suspects.empty() && deep_look > quick_look;
         ++round) {
        const std::size_t index =
            std::ranges::max(suspects, {}, [&](std::size_t each) { return swing_at(each).loss(); });
        suspects.erase(index);
        estimate(engine, index + 1, deep_look, budget);
        estimate(engine, index, deep_look, budget);
        back_up();
        on_progress(scores_for_x(), 0);
    }
}

std::vector<int> Chances::scores_for_x() const {
    std::vector<int> scores = scores_;
    for (std::size_t count = 0; count < scores.size(); ++count) {
        if (!proven_[count]) scores[count] = std::clamp(scores[count], 1, full_score - 1);
        if (game_.mover(count) == Player::O) scores[count] = full_score - scores[count];
    }
    return scores;
}

Swing Chances::swing_at(std::size_t index) const {
    return {scores_.at(index), full_score - scores_.at(index + 1)};
}

void Chances::estimate(Engine& engine, std::size_t count, std::int64_t work, Budget& budget) {
    if (proven_[count]) return;
    const AnyGame position = game_.rewound(count);
    estimates_[count] = {position.legal_moves().front(), expected_score_of(Value::Draw)};
    budget.attempt(work, [&] { estimates_[count] = engine.estimate(position, budget); });
}

void Chances::back_up() {
    scores_.back() = estimates_.back().expected_score;
    for (std::size_t count = game_.moves().size(); count-- > 0;) {
        const Estimate& best = estimates_[count];
        const int played = full_score - scores_[count + 1];
        // The position after the move that was played has been searched one move deeper. So that
        // score is used if the engine chose the same move, or if the move turned out to be better.
        if (proven_[count])
            scores_[count] = best.expected_score;
        else if (best.move == game_.moves()[count])
            scores_[count] = played;
        else
            scores_[count] = std::max(best.expected_score, played);
    }
}

}  // namespace tictactoe::ai
