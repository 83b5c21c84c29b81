#include "ai/coach/survey.hpp"

#include <algorithm>
#include <tuple>

namespace tictactoe::ai {
namespace {

constexpr std::size_t max_moves_to_label_all = 16;
constexpr std::size_t max_marked = 8;
constexpr std::size_t max_unproven_marked = 3;

std::optional<Value> commonest_value(const std::vector<Rating>& ratings) {
    const auto how_common = [&](const Rating& rating) {
        return std::ranges::count(ratings, rating.value, &Rating::value);
    };
    return std::ranges::max(ratings, {}, how_common).value;
}

/// Chooses which moves to label. If only a few differ from the most common value, it chooses those.
/// Otherwise it chooses the best moves.
Survey select_moves_to_mark(std::vector<Rating> ratings) {
    const std::optional<Value> usual = commonest_value(ratings);
    std::vector<Rating> exceptions = ratings;
    std::erase_if(exceptions, [&](const Rating& each) { return each.value == usual; });
    if (usual && exceptions.size() <= max_marked) return {exceptions, usual};

    const std::optional<Value> best = ratings.front().value;
    std::erase_if(ratings, [&](const Rating& each) { return each.value != best; });
    ratings.resize(std::min(ratings.size(), best ? max_marked : max_unproven_marked));
    return {ratings};
}

/// Rates every move, and puts the unproven ones in the order of their expected scores.
std::vector<Rating> rate_in_order(Engine& engine, const AnyGame& game, Budget& budget) {
    std::vector<Estimate> estimates;
    if (!engine.is_instant(game))
        budget.attempt(budget.left() / 2, [&] { estimates = engine.estimate_moves(game, budget); });
    std::vector<Rating> ratings = engine.rate_moves(game, budget);
    std::ranges::stable_sort(ratings, {}, [&](const Rating& rating) {
        const auto estimate = std::ranges::find(estimates, rating.move, &Estimate::move);
        return std::tuple(-rank_of(rating), rating.value ? 0 : estimate - estimates.begin());
    });
    return ratings;
}

}  // namespace

Survey survey(Engine& engine, const AnyGame& game, Budget& budget,
              const std::optional<Tip>& given) {
    Tip best = given.value_or(Tip{});
    if (!given) budget.attempt(budget.left() / 2, [&] { best = tip(engine, game, budget); });
    std::vector<Rating> ratings = rate_in_order(engine, game, budget);
    if (best.value == Value::Loss)
        for (Rating& rating : ratings) rating.value = Value::Loss;
    // The tip's move was searched more deeply than the other unproven moves, so it goes first.
    const auto place = std::ranges::find(ratings, best.move, &Rating::move);
    if (!place->value && !ratings.front().value) {
        place->value = best.value == Value::Win ? best.value : std::nullopt;
        std::rotate(ratings.begin(), place, place + 1);
    }

    Survey found{ratings};
    if (ratings.size() > max_moves_to_label_all) {
        found = select_moves_to_mark(ratings);
        found.tactics = engine.tactics(game);
    } else {
        const auto is_best_guess = [&](const Rating& each) {
            return each.move == ratings.front().move;
        };
        std::erase_if(found.marked,
                      [&](const Rating& each) { return !each.value && !is_best_guess(each); });
    }
    if (std::ranges::count(ratings, ratings.front().value, &Rating::value) == std::ssize(ratings))
        found.all = ratings.front().value;
    // If every move loses, a learner should still see the threats that need blocking.
    if (found.all == Value::Loss && ratings.size() <= max_moves_to_label_all)
        found.tactics.threats = engine.tactics(game).threats;
    std::ranges::stable_sort(found.marked, {}, [&](const Rating& each) {
        const auto rank = std::ranges::find(ratings, each.move, &Rating::move) - ratings.begin();
        return std::tuple(each.value ? -1 : rank, each.move.row, each.move.col);
    });
    found.tip = best;
    return found;
}

}  // namespace tictactoe::ai
