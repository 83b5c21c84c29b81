#pragma once

#include <cstdint>
#include <string>

namespace tictactoe {

enum class Player : std::uint8_t { X, O };

constexpr Player opponent(Player player) {
    return player == Player::X ? Player::O : Player::X;
}

/// Returns "X" or "O".
inline std::string to_string(Player player) {
    return player == Player::X ? "X" : "O";
}

}  // namespace tictactoe
