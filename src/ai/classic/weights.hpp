// This file is the output of `fit_weights five --seed 1`. Do not edit it.
#pragma once

#include "ai/classic/pattern.hpp"

namespace tictactoe::ai::classic {

/// These weights evaluate the shapes of the player to move.
inline constexpr PairWeights score_to_move{{
    {0},                                                        // Dead
    {11, 27},                                                   // One
    {38, 35, 34},                                               // WideOne
    {15, 18, 43, 36},                                           // Two
    {35, 28, 53, 45, 124},                                      // OpenTwo
    {50, 23, 59, 76, 160, 164},                                 // WideTwo
    {56, 56, 86, 82, 160, 215, 245},                            // Three
    {174, 150, 213, 186, 475, 508, 446, 1693},                  // OpenThree
    {104, 21, 172, 240, 469, 815, 526, 1541, 1221},             // WideThree
    {189, 213, 258, 292, 722, 797, 565, 610, 621, 810},         // Four
    {100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100},  // OpenFour
}};

/// These weights evaluate the shapes of the player who is waiting.
inline constexpr PairWeights score_waiting{{
    {0},                                                        // Dead
    {15, 32},                                                   // One
    {41, 35, 34},                                               // WideOne
    {19, 24, 45, 7},                                            // Two
    {36, 31, 50, 52, 91},                                       // OpenTwo
    {46, 20, 51, 58, 103, 157},                                 // WideTwo
    {64, 62, 73, 90, 110, 156, 175},                            // Three
    {137, 119, 172, 161, 253, 311, 297, 298},                   // OpenThree
    {128, -1, 177, 178, 204, 293, 331, 119, 139},               // WideThree
    {185, 188, 220, 281, 632, 651, 918, 2326, 1970, 810},       // Four
    {100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100},  // OpenFour
}};

/// These weights order moves by the shapes that they make for the mover.
inline constexpr PairWeights attack_priority{{
    {0},                                                        // Dead
    {9, 7},                                                     // One
    {3, 16, 21},                                                // WideOne
    {27, 22, 25, 26},                                           // Two
    {35, 37, 49, 59, 66},                                       // OpenTwo
    {50, 64, 84, 72, 96, 121},                                  // WideTwo
    {46, 52, 74, 70, 105, 118, 90},                             // Three
    {78, 79, 125, 113, 194, 201, 163, 439},                     // OpenThree
    {111, 129, 198, 144, 212, 211, 168, 360, 356},              // WideThree
    {116, 109, 162, 142, 204, 212, 304, 798, 723, 810},         // Four
    {100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100},  // OpenFour
}};

/// These weights order moves by the opponent's shapes that they block.
inline constexpr PairWeights block_priority{{
    {0},                                                       // Dead
    {28, 24},                                                  // One
    {23, 28, 12},                                              // WideOne
    {35, 26, 27, 14},                                          // Two
    {48, 34, 33, 26, 35},                                      // OpenTwo
    {52, 47, 46, 51, 57, 84},                                  // WideTwo
    {56, 51, 58, 52, 74, 88, 89},                              // Three
    {90, 76, 103, 87, 129, 145, 158, 240},                     // OpenThree
    {100, 95, 164, 137, 172, 188, 183, 190, 211},              // WideThree
    {105, 95, 152, 140, 201, 208, 210, 344, 369, 554},         // Four
    {191, 161, 249, 241, 316, 294, 278, 586, 696, 912, 1091},  // OpenFour
}};

inline constexpr Weights fitted_weights{
    .score_to_move = score_to_move,
    .score_waiting = score_waiting,
    .attack_priority = attack_priority,
    .block_priority = block_priority,
    .tempo = 362,
    .mover_bias = -7,
    .points_per_log_odds = 250,
};

}  // namespace tictactoe::ai::classic
