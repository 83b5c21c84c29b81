#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tictactoe/square.hpp"

// How good moves are and why, as facts. The sentences are made elsewhere.
namespace tictactoe::engine {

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
};

enum class Reason : std::uint8_t {
    Wins,
    Blocks,
    Forks,  ///< Makes two threats, which wins.
    ForcesWin,
    StopsFork,  ///< The opponent had a fork to play, and now has none.
    HoldsDraw,
    LastsLongest,
    FightsOn,   ///< The game is proven lost, but not which move lasts longest.
    LooksBest,  ///< Nothing is proven.
};

enum class Direction : std::uint8_t { Row, Column, Diagonal };

struct Tip {
    Square move;
    Reason reason;
    /// Of the line that the move completes or blocks.
    Direction direction = Direction::Row;
};

/// A move that is proven to have changed the game's value for its player.
struct Mistake {
    std::size_t index;  ///< In AnyGame::moves().
    Value before;
    Value after;
    Tip better;
    /// The opponent's best answer, unless the game ended.
    std::optional<Tip> answer;
};

struct Review {
    std::vector<Mistake> mistakes;
    /// Moves that may or may not have been mistakes.
    int unproven = 0;
};

}  // namespace tictactoe::engine
