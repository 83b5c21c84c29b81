#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace tictactoe::tuning {

/// A Forecast is the expected score that a position was given, with the score that followed.
struct Forecast {
    int expected_score;  ///< This is in thousandths.
    double outcome;      ///< This is from 0 to 1.
};

/// Prints how the positions that were rated near 10%, 30% and so on really scored.
inline void report_calibration(const std::vector<Forecast>& forecasts) {
    for (const int percent : {10, 30, 50, 70, 90}) {
        int count = 0;
        double total = 0;
        for (const auto& [expected_score, outcome] : forecasts) {
            if (std::abs(expected_score - 10 * percent) > 50) continue;
            ++count;
            total += outcome;
        }
        std::cerr << count << " fresh positions rated within 5 points of " << percent << "% scored "
                  << std::lround(100 * total / std::max(count, 1)) << "%\n";
    }
}

}  // namespace tictactoe::tuning
