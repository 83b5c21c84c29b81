#include "ultimate.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <ranges>
#include <sstream>
#include <vector>

#include "ai/ultimate/search.hpp"
#include "calibration.hpp"
#include "regression.hpp"

namespace tictactoe::tuning {
namespace {

namespace engine = ai::ultimate;

/// An evaluation of this many points stands for log odds of 1.
constexpr double points_per_log_odds = 256;
constexpr std::size_t random_opening_moves = 4;

/// A Batch describes a set of self-play games.
struct Batch {
    int games;
    std::int64_t work_per_move;
    /// Random moves add lopsided positions, like most of those that a search evaluates.
    std::uint64_t random_move_percent;
};

/// Each round plays with the weights that were fitted in the round before.
constexpr std::array fitting_rounds{Batch{2000, 1000, 10}, Batch{4000, 3000, 10},
                                    Batch{8000, 7000, 10}};
constexpr Batch calibration_batch{500, 30'000, 0};

struct Turn {
    engine::Bitboards position;
    int search_score;
    bool random_move;
    /// This is the game's result, from 0 to 1, for the player to move.
    double result = 0;
};

std::vector<Turn> play_game(const engine::Weights& weights, const Batch& batch,
                            ai::Random& random) {
    engine::AlphaBeta search(weights);
    engine::Bitboards position;
    std::vector<Turn> turns;
    while (!position.lost() && position.closed != all_nine) {
        ai::Budget budget(batch.work_per_move);
        const engine::ScoredMove best = search.analyse(position, budget);
        const bool random_move =
            turns.size() < random_opening_moves || random.next() % 100 < batch.random_move_percent;
        turns.push_back({position, best.score, random_move});
        const engine::MoveList legal = position.legal_moves();
        position =
            position.after(random_move ? legal.moves[random.next() % legal.size] : best.move);
    }
    double result = position.lost() ? 0 : 0.5;
    for (Turn& turn : std::views::reverse(turns)) turn.result = result = 1 - result;
    return turns;
}

/// Returns two features for each term: one for its opening weight and one for its endgame weight.
Features features_of(const engine::Bitboards& position) {
    const engine::Terms terms = engine::terms_of(position);
    const double opening = position.playable_squares() / 81.0;
    Features features;
    for (std::size_t term = 0; term < terms.size(); ++term) {
        if (terms[term] == 0) continue;
        const double amount = static_cast<double>(terms[term]) / engine::one;
        features.push_back({2 * term, amount * opening});
        features.push_back({2 * term + 1, amount * (1 - opening)});
    }
    return features;
}

/// Adds samples from one game. Each one's score blends the search's opinion with the later course
/// of the game, up to the next random move, which is less noisy than the result alone (TD(lambda)).
void add_samples(const std::vector<Turn>& turns, ai::Random& random, std::vector<Sample>& samples) {
    constexpr double lambda = 0.8;
    double score = 1 - turns.back().result;
    for (const Turn& turn : std::views::reverse(turns)) {
        const double opinion = logistic(turn.search_score / points_per_log_odds);
        score = turn.random_move ? opinion : (1 - lambda) * opinion + lambda * (1 - score);
        // The search never evaluates a position with a win in one move. Neighbouring positions are
        // so alike that a third of them is enough.
        if (!turn.position.wins_at_once() && random.next() % 3 == 0)
            samples.push_back({features_of(turn.position), score});
    }
}

engine::Weights fit_evaluation(ai::Random& random) {
    const auto in_points = [](double log_odds) {
        return static_cast<int>(std::lround(log_odds * points_per_log_odds));
    };
    engine::Weights weights{};
    weights[engine::OwnLines] = {500, 500};
    weights[engine::TheirLines] = {-500, -500};
    for (const Batch& batch : fitting_rounds) {
        std::vector<Sample> samples;
        for (int game = 0; game < batch.games; ++game)
            add_samples(play_game(weights, batch, random), random, samples);
        const Weights fitted = fit_logistic(samples, Weights(2 * weights.size()), 0.5);
        for (std::size_t term = 0; term < weights.size(); ++term)
            weights[term] = {in_points(fitted[2 * term]), in_points(fitted[2 * term + 1])};
        std::cerr << "Fitted " << samples.size() << " positions from " << batch.games << " games\n";
    }
    return weights;
}

/// Plays new games, and returns the turns at which the engine chose the move and had to guess the
/// result.
std::vector<Turn> play_for_calibration(const engine::Weights& weights, ai::Random& random) {
    std::vector<Turn> turns;
    for (int game = 0; game < calibration_batch.games; ++game)
        for (const Turn& turn : play_game(weights, calibration_batch, random))
            if (!turn.random_move && !engine::is_decided(turn.search_score)) turns.push_back(turn);
    return turns;
}

/// Fits the log odds at each point of the curve. A search score lies between two of those points.
engine::ScoreCurve fit_curve(const std::vector<Turn>& turns) {
    engine::ScoreCurve curve{ai::full_score / 2};
    const auto last = static_cast<double>(curve.size() - 1);
    std::vector<Sample> samples;
    for (const Turn& turn : turns) {
        const double steps = std::min(
            static_cast<double>(std::abs(turn.search_score)) / engine::score_curve_step, last);
        const double below = std::min(std::floor(steps), last - 1);
        const auto index = static_cast<std::size_t>(below);
        // The first point stays at even odds, because the curve is symmetric.
        samples.push_back(
            {{{index, index == 0 ? 0 : below + 1 - steps}, {index + 1, steps - below}},
             turn.search_score < 0 ? 1 - turn.result : turn.result});
    }
    Weights prior(curve.size());
    for (std::size_t index = 0; index < prior.size(); ++index)
        prior[index] = static_cast<double>(index) * engine::score_curve_step / points_per_log_odds;
    const Weights log_odds = fit_logistic(samples, prior, 10);
    // The curve never falls, and it never reaches certainty.
    for (std::size_t index = 1; index < curve.size(); ++index)
        curve[index] =
            std::clamp(static_cast<int>(std::lround(ai::full_score * logistic(log_odds[index]))),
                       curve[index - 1], ai::full_score - 1);
    return curve;
}

std::string header_for(const engine::Weights& weights, const engine::ScoreCurve& curve,
                       std::uint64_t seed) {
    std::ostringstream text;
    text << "// This file is the output of `fit_weights ultimate --seed " << seed
         << "`. Do not edit it.\n"
            "#pragma once\n\n"
            "#include \"ai/ultimate/evaluation.hpp\"\n\n"
            "namespace tictactoe::ai::ultimate {\n\n"
            "// clang-format off\n"
            "/// There is one row for each Term, in order.\n"
            "inline constexpr Weights fitted_weights{{\n";
    for (const auto [opening, endgame] : weights)
        text << "    {" << opening << ", " << endgame << "},\n";
    text << "}};\n\ninline constexpr ScoreCurve fitted_curve{\n   ";
    for (const int score : curve) text << ' ' << score << ',';
    text << "\n};\n// clang-format on\n\n}  // namespace tictactoe::ai::ultimate\n";
    return text.str();
}

}  // namespace

std::string fit_ultimate(std::uint64_t seed) {
    ai::Random random(seed);
    const engine::Weights weights = fit_evaluation(random);
    const engine::ScoreCurve curve = fit_curve(play_for_calibration(weights, random));
    std::vector<Forecast> forecasts;
    for (const Turn& turn : play_for_calibration(weights, random))
        forecasts.push_back({engine::expected_score_on(curve, turn.search_score), turn.result});
    report_calibration(forecasts);
    return header_for(weights, curve, seed);
}

}  // namespace tictactoe::tuning
