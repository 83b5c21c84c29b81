#include "ai/coach/survey.hpp"

#include <algorithm>
#include <tuple>

namespace tictactoe::ai {
namespace {

constexpr std::size_t most_to_label_all = 16;
constexpr std::size_t most_to_mark = 8;
constexpr std::size_t most_guesses = 3;

std::optional<Value> commonest_value(const std::vector<Rating>& ratings) {
    const auto how_common = [&](const Rating& rating) {
        return std::ranges::count(ratings, rating.value, &Rating::value);
    };
    return std::ranges::max(ratings, {}, how_common).value;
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

Survey survey(Engine& engine, const AnyGame& game, Budget& budget,
              const std::optional<Tip>& given) {
    Tip best = given.value_or(Tip{});
    if (!given) budget.attempt(budget.left() / 4 * 3, [&] { best = tip(engine, game, budget); });
    std::vector<Rating> ratings = engine.rate_moves(game, budget);
    if (best.value == Value::Loss)
        for (Rating& rating : ratings) rating.value = Value::Loss;
    // Unproven moves come in a rough order, which the tip's search improves on.
    const auto place = std::ranges::find(ratings, best.move, &Rating::move);
    if (!place->value && !ratings.front().value) {
        place->value = best.value == Value::Win ? best.value : std::nullopt;
        std::rotate(ratings.begin(), place, place + 1);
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
    // Where every square loses, a learner should still see what there is to block.
    if (found.all == Value::Loss && ratings.size() <= most_to_label_all)
        found.tactics.threats = engine.tactics(game).threats;
    std::ranges::stable_sort(found.marked, {}, [&](const Rating& each) {
        const auto rank = std::ranges::find(ratings, each.move, &Rating::move) - ratings.begin();
        return std::tuple(each.value ? -1 : rank, each.move.row, each.move.col);
    });
    found.tip = best;
    return found;
}

}  // namespace tictactoe::ai
