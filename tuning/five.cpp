#include "five.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

#include "ai/budget.hpp"
#include "ai/classic/moves.hpp"
#include "calibration.hpp"
#include "five_games.hpp"
#include "five_header.hpp"
#include "regression.hpp"

namespace tictactoe::tuning::five {
namespace {

using ai::classic::Cell;
using ai::classic::PairWeights;
using ai::classic::Position;
using ai::classic::Tactic;
using ai::classic::weighted_shapes;
using EngineWeights = ai::classic::Weights;

constexpr SelfPlaySettings fitting_games{
    .work = ai::Budget::second / 400, .max_moves = 60, .exploration = 25, .lambda = 0.2};
constexpr SelfPlaySettings calibration_games{
    .work = ai::Budget::second / 200, .max_moves = 225, .exploration = 0, .lambda = 1};

/// This many points of evaluation mean odds of e to 1. The scale matters to the engine's strength,
/// because the search's pruning margins are in points.
constexpr int evaluation_unit = 135;
/// A move with this much more priority than another is e times as likely to be the best.
constexpr int priority_unit = 100;

/// Each regression fits two tables, which lie one after the other in its list of weights. The
/// evaluation's list ends with the tempo.
constexpr std::size_t table_size = weighted_shapes * weighted_shapes;
constexpr std::size_t tempo_index = 2 * table_size;

/// Returns the weights that play the first games. They know only that a pair of shapes is worth
/// more the stronger the shapes are.
EngineWeights starting_weights() {
    PairWeights table{};
    for (std::size_t stronger = 0; stronger < weighted_shapes; ++stronger)
        for (std::size_t weaker = 0; weaker <= stronger; ++weaker)
            table[stronger][weaker] = static_cast<int>(stronger * stronger * (weaker + 1));
    return {.score_to_move = table,
            .score_waiting = table,
            .attack_priority = table,
            .block_priority = table,
            .tempo = 0,
            .mover_bias = 0,
            .points_per_log_odds = evaluation_unit};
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
    for (std::size_t index = 0; index < table_size; ++index)
        table[index / weighted_shapes][index % weighted_shapes] = rounded(list[start + index]);
    return table;
}

/// Adds the features of both players' patterns on a cell. The mover's belong to the first table,
/// and the opponent's to the second.
void add_patterns(std::vector<double>& values, const Position& position, Cell cell, double own,
                  double opposing) {
    const auto add = [&](Player player, std::size_t start, double amount) {
        // A marked cell has only Dead shapes, so a pair of those must keep a weight of zero.
        for (const auto [stronger, weaker] : shape_pairs(position.pattern(player, cell)))
            if (stronger > 0) values[start + stronger * weighted_shapes + weaker] += amount;
    };
    add(position.turn(), 0, own);
    add(opponent(position.turn()), table_size, opposing);
}

/// Returns whether the search would rely on the static evaluation here. It does not if a move is
/// forced, or if it sees a win that begins with a four.
bool is_quiet(const Position& position, const ai::Estimate& estimate) {
    const Tactic tactic = position.tactic(position.turn(), position.cell(estimate.move));
    return !forced_moves(position) &&
           (estimate.expected_score < ai::full_score || tactic < Tactic::Four);
}

Features evaluation_features(const Position& position) {
    constexpr double amount = 1.0 / (evaluation_unit * ai::classic::weight_scale);
    std::vector<double> values(tempo_index + 1);
    position.empty_cells().for_each(
        [&](Cell cell) { add_patterns(values, position, cell, amount, -amount); });
    values[tempo_index] = 1.0 / evaluation_unit;
    return nonzero_features(values);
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
    for (const Cell move : moves) {
        std::vector<double> values(2 * table_size);
        add_patterns(values, position, move, 1.0 / priority_unit, 1.0 / priority_unit);
        choice.options.push_back(nonzero_features(values));
    }
    return choice;
}

/// Returns how many points the mean evaluation loses when the tables are rounded. The weakest
/// shapes occur hundreds of times in a position, so the tempo has to make up for it.
double mean_rounding_error(const std::vector<Sample>& samples, Weights errors) {
    for (double& weight : errors) weight -= rounded(weight);
    errors[tempo_index] = 0;
    double total = 0;
    for (const Sample& sample : samples) total += weighted_sum(sample.features, errors);
    return evaluation_unit * total / static_cast<double>(samples.size());
}

/// Returns new weights, whose evaluation predicts the turns' outcomes and whose priorities predict
/// their moves.
EngineWeights refit(EngineWeights weights, const std::vector<Turn>& turns) {
    const ai::classic::PatternTable table(weights);
    std::vector<Sample> samples;
    std::vector<Choice> choices;
    for (const Turn& turn : turns) {
        const Position position(turn.board, turn.mover, table);
        if (is_quiet(position, turn.estimate))
            samples.push_back({evaluation_features(position), turn.outcome});
        if (auto choice = move_choice(position, turn.estimate))
            choices.push_back(std::move(*choice));
    }
    std::cerr << "Fitting to " << samples.size() << " positions and " << choices.size()
              << " moves\n";

    Weights scores = flatten(weights.score_to_move, weights.score_waiting);
    scores.push_back(weights.tempo);
    scores = fit_logistic(samples, scores, 2e-5);
    weights.score_to_move = table_at(scores, 0);
    weights.score_waiting = table_at(scores, table_size);
    weights.tempo = rounded(scores[tempo_index] + mean_rounding_error(samples, scores));

    const Weights priorities =
        fit_softmax(choices, flatten(weights.attack_priority, weights.block_priority), 3e-3);
    weights.attack_priority = table_at(priorities, 0);
    weights.block_priority = table_at(priorities, table_size);
    return weights;
}

/// Returns the turns of new games, except those that the engine rated as a forced result.
std::vector<Turn> undecided_turns(const EngineWeights& weights, std::size_t count,
                                  ai::Random& random) {
    std::vector<Turn> turns = self_play(weights, calibration_games, count, random);
    std::erase_if(turns, [](const Turn& turn) {
        return turn.estimate.expected_score == 0 || turn.estimate.expected_score == ai::full_score;
    });
    return turns;
}

/// Fits the two numbers that turn a search's score into an expected score.
EngineWeights fit_expected_score(EngineWeights weights, ai::Random& random) {
    // A shallow curve keeps high scores below its upper limit, so the search's score can be
    // recovered from the expected score.
    weights.points_per_log_odds = 2 * evaluation_unit;
    // All the turns of a game share one result, so a steady fit needs very many of them.
    std::vector<Sample> samples;
    for (const Turn& turn : undecided_turns(weights, 70'000, random)) {
        const double rated = turn.estimate.expected_score;
        samples.push_back(
            {{{0, std::log(rated / (ai::full_score - rated))}, {1, 1}}, turn.outcome});
    }
    const Weights line = fit_logistic(samples, {1, 0}, 1);
    weights.points_per_log_odds = rounded(weights.points_per_log_odds / line[0]);
    weights.mover_bias = rounded(line[1] * weights.points_per_log_odds);
    return weights;
}

}  // namespace

std::string fit(std::uint64_t seed) {
    ai::Random random(seed);
    // Each round plays with the weights of the round before, so its games are better.
    EngineWeights weights = starting_weights();
    for (const std::size_t turns : {3'000U, 6'000U, 10'000U, 15'000U, 50'000U})
        weights = refit(weights, self_play(weights, fitting_games, turns, random));
    weights = fit_expected_score(weights, random);
    std::vector<Forecast> forecasts;
    for (const Turn& turn : undecided_turns(weights, 30'000, random))
        forecasts.push_back({turn.estimate.expected_score, turn.outcome});
    report_calibration(forecasts);
    return header_for(weights, seed);
}

}  // namespace tictactoe::tuning::five
