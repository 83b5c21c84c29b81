// This file is the output of `fit_weights ultimate --seed 1`. Do not edit it.
#pragma once

#include "ai/ultimate/evaluation.hpp"

namespace tictactoe::ai::ultimate {

// clang-format off
/// There is one row for each Term, in order.
inline constexpr Weights fitted_weights{{
    {11, 100},
    {357, 203},
    {-223, -218},
    {318, 942},
    {143, -113},
    {170, -33},
    {128, -28},
    {96, -22},
    {316, 166},
    {17, 256},
    {133, 624},
    {-732, -90},
    {-392, -4},
    {201, 92},
    {-460, 203},
    {-1619, -26},
}};

inline constexpr ScoreCurve fitted_curve{
    500, 681, 822, 913, 923, 942, 957, 972, 982, 989, 993, 996,
};
// clang-format on

}  // namespace tictactoe::ai::ultimate
