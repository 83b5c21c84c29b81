// This file is the output of `fit_weights five --seed 1`. Do not edit it.
#pragma once

#include "ai/classic/pattern.hpp"

namespace tictactoe::ai::classic {

/// These weights evaluate the shapes of the player to move.
inline constexpr PairWeights score_to_move{{
    {0},                                                        // Dead
    {14, 28},                                                   // One
    {42, 40, 35},                                               // WideOne
    {9, 23, 47, 28},                                            // Two
    {19, 31, 54, 52, 112},                                      // OpenTwo
    {66, 27, 61, 81, 143, 165},                                 // WideTwo
    {60, 52, 84, 72, 155, 212, 221},                            // Three
    {195, 139, 201, 175, 475, 509, 412, 1708},                  // OpenThree
    {131, 30, 211, 190, 487, 802, 529, 1308, 876},              // WideThree
    {190, 194, 267, 276, 650, 721, 452, 655, 729, 810},         // Four
    {100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100},  // OpenFour
}};

/// These weights evaluate the shapes of the player who is waiting.
inline constexpr PairWeights score_waiting{{
    {0},                                                        // Dead
    {15, 30},                                                   // One
    {44, 41, 35},                                               // WideOne
    {15, 27, 47, 18},                                           // Two
    {29, 30, 51, 48, 84},                                       // OpenTwo
    {61, 26, 55, 58, 111, 140},                                 // WideTwo
    {64, 57, 77, 64, 104, 161, 160},                            // Three
    {164, 115, 159, 145, 221, 269, 225, 576},                   // OpenThree
    {102, 21, 193, 175, 257, 322, 269, 172, 240},               // WideThree
    {164, 161, 243, 322, 546, 592, 768, 2083, 1789, 810},       // Four
    {100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100},  // OpenFour
}};

/// These weights order moves by the shapes that they make for the mover.
inline constexpr PairWeights attack_priority{{
    {0},                                                        // Dead
    {8, 5},                                                     // One
    {4, 16, 20},                                                // WideOne
    {27, 25, 19, 32},                                           // Two
    {44, 34, 48, 51, 76},                                       // OpenTwo
    {52, 61, 85, 68, 95, 124},                                  // WideTwo
    {46, 61, 76, 65, 106, 114, 107},                            // Three
    {85, 83, 124, 110, 195, 213, 162, 419},                     // OpenThree
    {120, 129, 200, 153, 219, 214, 178, 339, 375},              // WideThree
    {122, 106, 159, 130, 202, 214, 295, 783, 733, 810},         // Four
    {100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100},  // OpenFour
}};

/// These weights order moves by the opponent's shapes that they block.
inline constexpr PairWeights block_priority{{
    {0},                                                       // Dead
    {19, 20},                                                  // One
    {19, 25, 7},                                               // WideOne
    {29, 19, 21, 14},                                          // Two
    {42, 25, 29, 24, 29},                                      // OpenTwo
    {51, 44, 45, 40, 57, 78},                                  // WideTwo
    {48, 44, 55, 43, 64, 89, 85},                              // Three
    {79, 68, 103, 96, 113, 145, 144, 240},                     // OpenThree
    {94, 90, 161, 130, 172, 188, 177, 189, 191},               // WideThree
    {93, 90, 150, 134, 197, 209, 203, 345, 351, 534},          // Four
    {192, 151, 247, 242, 291, 294, 283, 649, 698, 970, 1100},  // OpenFour
}};

inline constexpr Weights fitted_weights{
    .score_to_move = score_to_move,
    .score_waiting = score_waiting,
    .attack_priority = attack_priority,
    .block_priority = block_priority,
    .tempo = 255,
    .mover_bias = -8,
    .points_per_log_odds = 255,
};

}  // namespace tictactoe::ai::classic
