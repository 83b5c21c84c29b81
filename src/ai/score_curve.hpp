#pragma once

#include <array>

#include "ai/rating.hpp"

namespace tictactoe::ai {

/// A ScoreCurve turns a search's score into an expected score. A network is trained to give log
/// odds, and the curve says how games really end when they are 0, 0.5, 1 and so on.
using ScoreCurve = std::array<int, 12>;

/// Returns the expected score for a search's score that is not a win or a loss.
constexpr int expected_score_on(const ScoreCurve& curve, int score, int points_per_log_odds) {
    if (score < 0) return full_score - expected_score_on(curve, -score, points_per_log_odds);
    const auto below = static_cast<std::size_t>(2 * score / points_per_log_odds);
    if (below + 1 >= curve.size()) return curve.back();
    const int remainder = 2 * score % points_per_log_odds;
    return curve[below] + (curve[below + 1] - curve[below]) * remainder / points_per_log_odds;
}

}  // namespace tictactoe::ai
