#include "ultimate.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <iostream>
#include <iterator>
#include <ranges>
#include <sstream>
#include <utility>
#include <vector>

#include "ai/ultimate/search.hpp"
#include "calibration.hpp"
#include "network.hpp"
#include "regression.hpp"

namespace tictactoe::tuning {
namespace {

namespace engine = ai::ultimate;

constexpr std::size_t random_opening_moves = 4;

/// A Batch describes a set of self-play games.
struct Batch {
    std::size_t games;
    std::int64_t work_per_move;
    /// Random moves add lopsided positions, like most of those that a search evaluates.
    int random_move_percent;
};

/// Each round plays with the network that was trained in the round before. Many quick games teach
/// more than a few careful ones.
constexpr std::array fitting_rounds{Batch{4000, 300, 12}, Batch{10000, 1000, 12},
                                    Batch{30000, 1500, 12}, Batch{70000, 2000, 12},
                                    Batch{160000, 2500, 12}};
constexpr Batch calibration_batch{1000, 30'000, 0};

struct Turn {
    engine::Move move;
    int search_score;
    bool random_move;
    /// The game's result, from 0 to 1, for the player to move.
    double result = 0;
};

using PlayedGame = std::vector<Turn>;

PlayedGame play_game(const engine::Network& network, const Batch& batch, ai::Random& random) {
    engine::AlphaBeta search(network);
    engine::Bitboards position;
    PlayedGame turns;
    while (!position.lost() && (position.can_still_win(0) || position.can_still_win(1))) {
        ai::Budget budget(batch.work_per_move);
        const engine::ScoredMove best = search.analyse(position, budget);
        const bool random_move =
            turns.size() < random_opening_moves || random.below(100) < batch.random_move_percent;
        const engine::MoveList legal = position.legal_moves();
        const engine::Move move =
            random_move ? legal.moves[random.index_below(legal.size)] : best.move;
        turns.push_back({move, best.score, random_move});
        position = position.after(move);
    }
    double result = position.lost() ? 0 : 0.5;
    for (Turn& turn : std::views::reverse(turns)) turn.result = result = 1 - result;
    return turns;
}

/// Plays half of the games on another thread.
std::vector<PlayedGame> play_games(const engine::Weights& weights, const Batch& batch,
                                   ai::Random& random) {
    const engine::Network network(weights);
    const auto play_half = [&](ai::Random own_random) {
        std::vector<PlayedGame> games(batch.games / 2);
        for (PlayedGame& game : games) game = play_game(network, batch, own_random);
        return games;
    };
    auto other_half = std::async(std::launch::async, play_half, ai::Random(random.next()));
    std::vector<PlayedGame> games = play_half(ai::Random(random.next()));
    std::ranges::move(other_half.get(), std::back_inserter(games));
    return games;
}

/// Each example's score blends the search's opinion with the later course of the game, up to the
/// next random move. That is less noisy than the result alone, and is known as TD(lambda).
ExampleGame examples_from(const PlayedGame& turns) {
    constexpr double lambda = 0.7;
    ExampleGame examples(turns.size());
    double score = 1 - turns.back().result;
    for (std::size_t index = turns.size(); index-- > 0;) {
        const Turn& turn = turns[index];
        const double opinion =
            logistic(static_cast<double>(turn.search_score) / engine::points_per_log_odds);
        const bool stands_alone = turn.random_move || engine::is_decided(turn.search_score);
        score = stands_alone ? opinion : (1 - lambda) * opinion + lambda * (1 - score);
        examples[index] = {turn.move, static_cast<float>(score)};
    }
    return examples;
}

engine::Weights fit_evaluation(ai::Random& random) {
    engine::Weights weights{};
    std::vector<ExampleGame> games;
    for (const Batch& batch : fitting_rounds) {
        // The older half of the games was played by weaker networks.
        games.erase(games.begin(), games.begin() + std::ssize(games) / 2);
        for (const PlayedGame& game : play_games(weights, batch, random))
            games.push_back(examples_from(game));
        // A network that went on from the last round would be stuck with what it learned from the
        // worst games.
        weights = train_network(games, random);
        std::cerr << "Trained on " << games.size() << " games\n";
    }
    return weights;
}

/// Plays new games, and returns the turns at which the engine chose the move and had to guess the
/// result.
std::vector<Turn> play_for_calibration(const engine::Weights& weights, ai::Random& random) {
    std::vector<Turn> turns;
    for (const PlayedGame& game : play_games(weights, calibration_batch, random))
        for (const Turn& turn : game)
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
        prior[index] =
            static_cast<double>(index) * engine::score_curve_step / engine::points_per_log_odds;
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
            "#include \"ai/ultimate/search.hpp\"\n\n"
            "namespace tictactoe::ai::ultimate {\n\n"
            "// clang-format off\n"
            "inline constexpr Weights fitted_weights{\n";
    constexpr std::size_t longest_line = 100;
    std::string line = "   ";
    for (const int weight : weights) {
        const std::string item = ' ' + std::to_string(weight) + ',';
        if (line.size() + item.size() > longest_line) text << std::exchange(line, "   ") << '\n';
        line += item;
    }
    text << line << "\n};\n\ninline constexpr ScoreCurve fitted_curve{\n   ";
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
