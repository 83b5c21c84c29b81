#pragma once

#include <vector>

#include "ai/rating.hpp"

namespace tictactoe::tuning {

/// A Forecast is the log odds that a search gave a position, with the score that followed.
struct Forecast {
    double log_odds;
    double outcome;  ///< This is from 0 to 1.
};

/// Returns the curve that best predicts the outcomes.
ai::ScoreCurve fit_curve(const std::vector<Forecast>& forecasts);

/// Prints how the positions that the curve rates near 10%, 30% and so on really scored.
void report_calibration(const ai::ScoreCurve& curve, const std::vector<Forecast>& forecasts);

}  // namespace tictactoe::tuning
