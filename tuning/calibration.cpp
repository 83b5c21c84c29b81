#include "calibration.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>

#include "regression.hpp"

namespace tictactoe::tuning {

ai::ScoreCurve fit_curve(const std::vector<Forecast>& forecasts) {
    ai::ScoreCurve curve{ai::full_score / 2};
    const auto last = static_cast<double>(curve.size() - 1);
    std::vector<Sample> samples;
    for (const auto& [log_odds, outcome] : forecasts) {
        // A forecast lies between two points of the curve. The first point stays at even odds,
        // because the curve is symmetric.
        const double steps = std::min(2 * std::abs(log_odds), last);
        const double below = std::min(std::floor(steps), last - 1);
        const auto index = static_cast<std::size_t>(below);
        samples.push_back(
            {{{index, index == 0 ? 0 : below + 1 - steps}, {index + 1, steps - below}},
             log_odds < 0 ? 1 - outcome : outcome});
    }
    Weights prior(curve.size());
    for (std::size_t index = 0; index < prior.size(); ++index)
        prior[index] = static_cast<double>(index) / 2;
    const Weights fitted = fit_logistic(samples, prior, 2);
    // The curve never falls, and it never reaches certainty.
    for (std::size_t index = 1; index < curve.size(); ++index)
        curve[index] =
            std::clamp(static_cast<int>(std::lround(ai::full_score * logistic(fitted[index]))),
                       curve[index - 1], ai::full_score - 1);
    return curve;
}

void report_calibration(const ai::ScoreCurve& curve, const std::vector<Forecast>& forecasts) {
    constexpr int points_per_log_odds = 256;
    for (const int percent : {10, 30, 50, 70, 90}) {
        int count = 0;
        double total = 0;
        for (const auto& [log_odds, outcome] : forecasts) {
            const auto points = static_cast<int>(std::lround(log_odds * points_per_log_odds));
            const int rated = ai::expected_score_on(curve, points, points_per_log_odds);
            if (std::abs(rated - 10 * percent) > 50) continue;
            ++count;
            total += outcome;
        }
        std::cerr << count << " fresh positions rated within 5 points of " << percent << "% scored "
                  << std::lround(100 * total / std::max(count, 1)) << "%\n";
    }
}

}  // namespace tictactoe::tuning
