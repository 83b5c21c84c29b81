#pragma once

#include <cstdint>
#include <optional>

#include "tictactoe/square.hpp"

namespace tictactoe::ai {

/// The result of best play on both sides, for one player.
enum class Value : std::int8_t { Loss = -1, Draw = 0, Win = 1 };

/// The same result, for the other player.
constexpr Value operator-(Value value) {
    if (value == Value::Draw) return value;
    return value == Value::Win ? Value::Loss : Value::Win;
}

/// What a move is worth to the player who makes it.
struct Rating {
    Square move;
    /// Only a proof earns a value.
    std::optional<Value> value;
    /// Moves to the end of the game, this one included, if the winner hurries and the loser holds
    /// out. Known only where the whole tree was searched.
    std::optional<int> length;
    /// The search has found no move that holds, whether or not that is proven.
    bool looks_lost = false;
};

/// Higher is better. An unproven move comes between a win and a draw.
constexpr int rank_of(const Rating& rating) {
    return rating.value ? 2 * static_cast<int>(*rating.value) : 1;
}

}  // namespace tictactoe::ai
