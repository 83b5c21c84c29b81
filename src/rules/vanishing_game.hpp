#pragma once

#include <cstddef>

// 3x3, where a player's fourth mark removes their oldest in the same move.
namespace tictactoe::vanishing {

inline constexpr std::size_t marks_kept = 3;
/// A game that nobody has won after this many moves is a draw.
inline constexpr std::size_t move_limit = 100;

}  // namespace tictactoe::vanishing
