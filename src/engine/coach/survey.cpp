#include "engine/coach/survey.hpp"

#include <algorithm>

namespace tictactoe::engine {
namespace {

constexpr std::size_t most_to_label_all = 16;
constexpr std::size_t most_to_mark = 8;
constexpr std::size_t most_guesses = 3;

std::optional<Value> commonest_value(const std::vector<Rating>& ratings) {
    return std::ranges::max(ratings, {},
                            [&](const Rating& rating) {
                                return std::ranges::count(ratings, rating.value, &Rating::value);
                            })
        .value;
}

/// The exceptions if they are few, and otherwise the best moves.
Survey pick_out(std::vector<Rating> ratings) {
    const std::optional<Value> usual = commonest_value(ratings);
    std::vector<Rating> exceptions = ratings;
    std::erase_if(exceptions, [&](const Rating& each) { return each.value == usual; });
    if (usual && exceptions.size() <= most_to_mark) return {exceptions, usual};

    const std::optional<Value> best = ratings.front().value;
    std::erase_if(ratings, [&](const Rating& each) { return each.value != best; });
    ratings.resize(std::min(ratings.size(), best ? most_to_mark : most_guesses));
    return {ratings};
}

}  // namespace

Survey survey(Engine& engine, const AnyGame& game, Budget& budget) {
    std::vector<Rating> ratings;
    budget.attempt(budget.left() / 3 * 2, [&] { ratings = engine.rate_moves(game, budget); });
    // Unproven moves come in no useful order, until a search has said which looks best.
    if (!ratings.front().value) {
        const Rating best = engine.best_move(game, budget);
        const auto place = std::ranges::find(ratings, best.move, &Rating::move);
        if (!place->value) std::rotate(ratings.begin(), place, place + 1);
        if (best.value == Value::Win) ratings.front() = best;
    }

    Survey found{ratings};
    if (ratings.size() > most_to_label_all) {
        found = pick_out(ratings);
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
    std::ranges::sort(found.marked, {},
                      [](const Rating& each) { return std::pair(each.move.row, each.move.col); });
    return found;
}

}  // namespace tictactoe::engine
