// This file is the output of `fit_weights ultimate --seed 1`. Do not edit it.
#pragma once

#include "ai/ultimate/evaluation.hpp"

namespace tictactoe::ai::ultimate {

// clang-format off
/// There is one row for each Term, in order.
inline constexpr Weights fitted_weights{{
    {30, 87},
    {304, 160},
    {-188, -162},
    {275, 1052},
    {78, -121},
    {227, -19},
    {162, -24},
    {120, -15},
    {334, 149},
    {-5, 271},
    {155, 611},
    {-728, -84},
    {-378, 7},
    {195, 77},
    {-347, 157},
    {-1410, -2},
}};

inline constexpr ScoreCurve fitted_curve{
    500, 685, 815, 919, 927, 943, 957, 972, 982, 989, 993, 996,
};
// clang-format on

}  // namespace tictactoe::ai::ultimate
