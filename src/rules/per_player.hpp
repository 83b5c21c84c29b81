#pragma once

#include <array>

#include "tictactoe/player.hpp"

namespace tictactoe {

inline constexpr std::array both_players{Player::X, Player::O};

template <class T>
struct PerPlayer {
    T x{};
    T o{};

    T& operator[](Player player) { return player == Player::X ? x : o; }
    const T& operator[](Player player) const { return player == Player::X ? x : o; }

    friend bool operator==(const PerPlayer&, const PerPlayer&) = default;
};

}  // namespace tictactoe
