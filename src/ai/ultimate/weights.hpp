// This file is the output of `fit_weights ultimate --seed 1`. Do not edit it.
#pragma once

#include "ai/ultimate/evaluation.hpp"

namespace tictactoe::ai::ultimate {

// clang-format off
/// There is one row for each Term, in order.
inline constexpr Weights fitted_weights{{
    {-218, 63},
    {711, 329},
    {-205, -444},
    {-62, 253},
    {-179, -182},
    {-142, -24},
    {-110, -14},
    {-60, -7},
    {16, -5},
    {147, 620},
    {-39, -672},
    {83, -175},
    {-172, 305},
    {-149, -11},
    {93, 109},
    {-56, -53},
    {62, 37},
    {-143, -4},
    {-8, 44},
    {0, -19},
    {6, 215},
    {-378, -125},
    {164, -137},
}};

inline constexpr ScoreCurve fitted_curve{
    500, 635, 805, 898, 915, 938, 955, 972, 982, 989, 993, 996,
};
// clang-format on

}  // namespace tictactoe::ai::ultimate
