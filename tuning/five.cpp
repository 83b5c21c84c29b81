#include "five.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

#include "ai/budget.hpp"
#include "ai/classic/moves.hpp"
#include "calibration.hpp"
#include "five_games.hpp"
#include "five_header.hpp"
#include "five_network.hpp"
#include "regression.hpp"

namespace tictactoe::tuning::five {
namespace {

using ai::classic::Cell;
using ai::classic::PairWeights;
using ai::classic::Position;
using ai::classic::Tactic;
using ai::classic::weighted_shapes;
using EngineWeights = ai::classic::Weights;

/// A Round of self-play has this many turns, and this much work for each.
struct Round {
    std::size_t turns;
    std::int64_t work;
};

/// Each round plays with the weights of the round before, so its games are better.
constexpr std::array<Round, 8> fitting_rounds{{{10'000, 5'000},
                                               {10'000, 5'000},
                                               {20'000, 10'000},
                                               {20'000, 10'000},
                                               {40'000, 10'000},
                                               {40'000, 20'000},
                                               {80'000, 20'000},
                                               {300'000, 40'000}}};
constexpr SelfPlaySettings calibration_games{
    .work = ai::Budget::second / 400, .max_moves = 225, .exploration = 0, .lambda = 1};

/// While the network is trained, its log odds are taken at their word.
constexpr ai::ScoreCurve logistic_curve{500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 993};
/// A move with this much more priority than another is e times as likely to be the best.
constexpr int priority_unit = 100;
/// More choices than this would make the fit of the priorities slower, but no better.
constexpr std::size_t most_choices = 60'000;

/// Returns the weights that play the first games. They know only that a move is more urgent the
/// stronger its shapes are, and they rate every position as even.
EngineWeights starting_weights() {
    PairWeights table{};
    for (std::size_t stronger = 0; stronger < weighted_shapes; ++stronger)
        for (std::size_t weaker = 0; weaker <= stronger; ++weaker)
            table[stronger][weaker] = static_cast<int>(stronger * stronger * (weaker + 1));
    return {.attack_priority = table, .block_priority = table, .curve = logistic_curve};
}

int rounded(double value) {
    return static_cast<int>(std::lround(value));
}

Weights flatten(const PairWeights& first, const PairWeights& second) {
    Weights list;
    for (const PairWeights& table : {first, second})
        for (const auto& row : table) list.insert(list.end(), row.begin(), row.end());
    return list;
}

PairWeights table_at(const Weights& list, std::size_t start) {
    PairWeights table{};
    for (std::size_t index = 0; index < pair_count; ++index)
        table[index / weighted_shapes][index % weighted_shapes] = rounded(list[start + index]);
    return table;
}

/// Returns the features of a move. The mover's patterns belong to the first of two tables, and the
/// opponent's to the second.
Features move_features(const Position& position, Cell move) {
    std::vector<double> values(2 * pair_count);
    for (const Player player : both_players) {
        const std::size_t start = player == position.turn() ? 0 : pair_count;
        for (const auto [stronger, weaker] : shape_pairs(position.pattern(player, move)))
            if (stronger > 0)
                values[start + stronger * weighted_shapes + weaker] += 1.0 / priority_unit;
    }
    return nonzero_features(values);
}

/// Returns whether the search would rely on the static evaluation here. It does not if a move is
/// forced, or if it sees a win that begins with a four.
bool is_quiet(const Position& position, const ai::Estimate& estimate) {
    const Tactic tactic = position.tactic(position.turn(), position.cell(estimate.move));
    return !forced_moves(position) &&
           (estimate.expected_score < ai::full_score || tactic < Tactic::Four);
}

/// Returns the search's choice among the likeliest moves, or nothing if it teaches nothing.
std::optional<Choice> move_choice(const Position& position, const ai::Estimate& estimate) {
    ai::classic::CellList moves =
        sorted_by_priority(position, forced_moves(position).value_or(position.neighbourhood()));
    moves.resize(std::min<std::size_t>(moves.size(), 24));
    const auto chosen = std::ranges::find(moves, position.cell(estimate.move));
    if (moves.size() < 2 || chosen == moves.end() || estimate.expected_score == 0)
        return std::nullopt;
    Choice choice{{}, static_cast<std::size_t>(chosen - moves.begin())};
    for (const Cell move : moves) choice.options.push_back(move_features(position, move));
    return choice;
}

/// Returns new weights, whose evaluation predicts the turns' outcomes and whose priorities predict
/// their moves.
EngineWeights refit(EngineWeights weights, const std::vector<Turn>& turns, ai::Random& random) {
    const ai::classic::PatternTable table(weights);
    std::vector<Example> examples;
    std::vector<Choice> choices;
    for (const Turn& turn : turns) {
        const Position position(turn.board, turn.mover, table);
        if (is_quiet(position, turn.estimate))
            examples.push_back(
                {{pair_counts(position, turn.mover), pair_counts(position, opponent(turn.mover))},
                 static_cast<float>(turn.outcome)});
        if (choices.size() == most_choices) continue;
        if (auto choice = move_choice(position, turn.estimate))
            choices.push_back(std::move(*choice));
    }
    std::cerr << "Fitting to " << examples.size() << " positions and " << choices.size()
              << " moves\n";

    const Weights priorities =
        fit_softmax(choices, flatten(weights.attack_priority, weights.block_priority), 3e-3);
    weights.attack_priority = table_at(priorities, 0);
    weights.block_priority = table_at(priorities, pair_count);
    return with_trained_network(weights, std::move(examples), random);
}

EngineWeights fit_evaluation(ai::Random random) {
    EngineWeights weights = starting_weights();
    for (const auto [turns, work] : fitting_rounds) {
        const SelfPlaySettings settings{
            .work = work, .max_moves = 90, .exploration = 20, .lambda = 0.5};
        weights = refit(weights, self_play(weights, settings, turns, random), random);
    }
    return weights;
}

/// Plays new games, and returns the forecasts at the turns where the engine had to guess the
/// result.
std::vector<Forecast> new_forecasts(const EngineWeights& weights, ai::Random& random) {
    // All the turns of a game share one result, so a steady fit needs very many of them.
    std::vector<Forecast> forecasts;
    for (const Turn& turn : self_play(weights, calibration_games, 45'000, random))
        if (const double rated = turn.estimate.expected_score; rated > 0 && rated < ai::full_score)
            forecasts.push_back({std::log(rated / (ai::full_score - rated)), turn.outcome});
    return forecasts;
}

}  // namespace

std::string fit(std::uint64_t seed) {
    EngineWeights weights = fit_evaluation(ai::Random(seed));
    ai::Random random(seed);
    const ai::ScoreCurve curve = fit_curve(new_forecasts(weights, random));
    report_calibration(curve, new_forecasts(weights, random));
    weights.curve = curve;
    return header_for(weights, seed);
}

}  // namespace tictactoe::tuning::five
