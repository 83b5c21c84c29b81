#include "ultimate.hpp"

#include <iostream>
#include <ranges>
#include <sstream>
#include <utility>
#include <vector>

#include "ai/ultimate/search.hpp"
#include "calibration.hpp"
#include "regression.hpp"
#include "two_threads.hpp"
#include "ultimate_network.hpp"

namespace tictactoe::tuning {
namespace {

namespace engine = ai::ultimate;

/// A Batch describes a set of self-play games.
struct Batch {
    std::size_t games;
    std::int64_t work_per_move;
    /// Random moves add lopsided positions, like most of those that a search evaluates.
    int random_move_percent = 12;
    std::size_t random_opening_moves = 4;
};

/// Each round plays with the network that was trained in the round before. A round carries what is
/// known about endings only a few moves towards the opening, so the first rounds are many and
/// small. After that, many quick games teach more than a few careful ones.
Batch batch_for_round(int round) {
    constexpr int small_rounds = 16;
    if (round < small_rounds) return {4000, 1000};
    return {std::size_t{25'000} << (round - small_rounds), 2500};
}

constexpr int fitting_rounds = 20;
constexpr Batch calibration_batch{2500, 15'000, 0, 16};

struct Turn {
    engine::Move move;
    int search_score;
    bool random_move;
    /// The game's result, from 0 to 1, for the player to move.
    double result = 0;

    double log_odds() const {
        return static_cast<double>(search_score) / engine::points_per_log_odds;
    }
};

using PlayedGame = std::vector<Turn>;

PlayedGame play_game(const engine::Network& network, const Batch& batch, ai::Random& random) {
    engine::AlphaBeta search(network);
    engine::Bitboards position;
    PlayedGame turns;
    while (!position.lost() && (position.can_still_win(0) || position.can_still_win(1))) {
        ai::Budget budget(batch.work_per_move);
        const engine::ScoredMove best = search.analyse(position, budget);
        const bool random_move = turns.size() < batch.random_opening_moves ||
                                 random.below(100) < batch.random_move_percent;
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

std::vector<PlayedGame> play_games(const engine::Weights& weights, const Batch& batch,
                                   ai::Random& random) {
    const engine::Network network(weights);
    const auto play_half = [&](ai::Random own_random) {
        std::vector<PlayedGame> games(batch.games / 2);
        for (PlayedGame& game : games) game = play_game(network, batch, own_random);
        return games;
    };
    return on_two_threads(play_half, random);
}

/// Each example's score blends the search's opinion with the later course of the game, up to the
/// next random move. That is less noisy than the result alone, and is known as TD(lambda).
ExampleGame examples_from(const PlayedGame& turns) {
    constexpr double lambda = 0.7;
    ExampleGame examples(turns.size());
    double score = 1 - turns.back().result;
    for (std::size_t index = turns.size(); index-- > 0;) {
        const Turn& turn = turns[index];
        const double opinion = logistic(turn.log_odds());
        const bool stands_alone = turn.random_move || engine::is_decided(turn.search_score);
        score = stands_alone ? opinion : (1 - lambda) * opinion + lambda * (1 - score);
        examples[index] = {turn.move, static_cast<float>(score)};
    }
    return examples;
}

engine::Weights fit_evaluation(ai::Random random) {
    engine::Weights weights{};
    std::vector<ExampleGame> games;
    for (int round = 0; round < fitting_rounds; ++round) {
        // The older half of the games was played by weaker networks.
        games.erase(games.begin(), games.begin() + std::ssize(games) / 2);
        for (const PlayedGame& game : play_games(weights, batch_for_round(round), random))
            games.push_back(examples_from(game));
        // A network that went on from the last round would be stuck with what it learned from the
        // worst games.
        weights = train_network(games, random);
        std::cerr << "Trained on " << games.size() << " games\n";
    }
    return weights;
}

/// Plays new games, and returns the forecasts at the turns where the engine chose the move and had
/// to guess the result.
std::vector<Forecast> new_forecasts(const engine::Weights& weights, ai::Random& random) {
    std::vector<Forecast> forecasts;
    for (const PlayedGame& game : play_games(weights, calibration_batch, random))
        for (const Turn& turn : game)
            if (!turn.random_move && !engine::is_decided(turn.search_score))
                forecasts.push_back({turn.log_odds(), turn.result});
    return forecasts;
}

std::string header_for(const engine::Weights& weights, const ai::ScoreCurve& curve,
                       std::uint64_t seed) {
    std::ostringstream text;
    text << "// This file is the output of `fit_weights ultimate --seed " << seed
         << "`. Do not edit it.\n"
            "#pragma once\n\n"
            "#include \"ai/rating.hpp\"\n"
            "#include \"ai/ultimate/network.hpp\"\n\n"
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
    const engine::Weights weights = fit_evaluation(ai::Random(seed));
    ai::Random random(seed);
    const ai::ScoreCurve curve = fit_curve(new_forecasts(weights, random));
    report_calibration(curve, new_forecasts(weights, random));
    return header_for(weights, curve, seed);
}

}  // namespace tictactoe::tuning
