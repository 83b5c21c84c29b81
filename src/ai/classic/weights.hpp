#pragma once

#include "ai/classic/pattern.hpp"

// These weights were fitted to games of self-play, as docs/performance.md describes.
namespace tictactoe::ai::classic {

/// These weights evaluate the shapes of the player to move.
inline constexpr PairWeights score_to_move{{
    {0},                                              // Dead
    {-4, -1},                                         // One
    {7, 7, 10},                                       // WideOne
    {-6, -5, 10, 7},                                  // Two
    {14, 6, 26, 15, 128},                             // OpenTwo
    {8, 21, 27, 53, 137, 194},                        // WideTwo
    {10, 36, 48, 76, 145, 234, 241},                  // Three
    {120, 125, 192, 155, 469, 617, 416, 1768},        // OpenThree
    {61, 33, 208, 199, 531, 770, 550, 1676, 1196},    // WideThree
    {126, 161, 265, 295, 796, 985, 657, 325, 98, 0},  // Four
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},                // OpenFour
}};

/// These weights evaluate the shapes of the player who is waiting.
inline constexpr PairWeights score_waiting{{
    {0},                                                 // Dead
    {-3, 2},                                             // One
    {8, 8, 9},                                           // WideOne
    {-3, 0, 12, 11},                                     // Two
    {25, 13, 23, 21, 49},                                // OpenTwo
    {26, 22, 24, 44, 81, 122},                           // WideTwo
    {21, 39, 44, 58, 89, 147, 161},                      // Three
    {113, 102, 106, 114, 214, 234, 239, 356},            // OpenThree
    {79, 38, 164, 152, 180, 308, 259, 283, 69},          // WideThree
    {129, 157, 181, 246, 440, 540, 662, 1535, 1288, 0},  // Four
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},                   // OpenFour
}};

/// These weights order moves by the shapes that they make for the mover.
inline constexpr PairWeights attack_priority{{
    {0},                                              // Dead
    {0, 2},                                           // One
    {-5, 11, 20},                                     // WideOne
    {16, 22, 34, 26},                                 // Two
    {36, 43, 66, 72, 98},                             // OpenTwo
    {67, 77, 107, 89, 120, 135},                      // WideTwo
    {52, 61, 103, 81, 124, 136, 113},                 // Three
    {101, 93, 160, 128, 194, 206, 177, 438},          // OpenThree
    {139, 139, 230, 157, 219, 212, 178, 373, 306},    // WideThree
    {131, 118, 188, 151, 198, 192, 147, 107, 52, 0},  // Four
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},                // OpenFour
}};

/// These weights order moves by the opponent's shapes that they block.
inline constexpr PairWeights block_priority{{
    {0},                                             // Dead
    {1, 4},                                          // One
    {-3, -1, -14},                                   // WideOne
    {3, 1, -2, -10},                                 // Two
    {18, 10, 11, -2, 28},                            // OpenTwo
    {29, 30, 41, 34, 55, 76},                        // WideTwo
    {24, 27, 52, 39, 63, 93, 83},                    // Three
    {63, 58, 106, 88, 130, 148, 143, 215},           // OpenThree
    {78, 80, 173, 137, 167, 187, 167, 195, 188},     // WideThree
    {72, 81, 160, 140, 188, 219, 203, 338, 295, 0},  // Four
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},               // OpenFour
}};

inline constexpr Weights fitted_weights{
    .score_to_move = score_to_move,
    .score_waiting = score_waiting,
    .attack_priority = attack_priority,
    .block_priority = block_priority,
    .tempo = 288,
    .mover_bias = 0,
    .points_per_log_odds = 300,
};

}  // namespace tictactoe::ai::classic
