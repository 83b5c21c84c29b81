#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/three_by_three.hpp"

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
    /// The search has found no move that holds, whether or not that is proven.
    bool looks_lost = false;
};

/// Higher is better. An unproven move comes between a win and a draw.
constexpr int rank_of(const Rating& rating) {
    return rating.value ? 2 * static_cast<int>(*rating.value) : 1;
}

enum class Reason : std::uint8_t {
    Wins,
    Blocks,
    Forks,  ///< Makes two threats, which wins.
    ForcesWin,
    StopsFork,   ///< The opponent had a fork to play, and now has none.
    TakesBoard,  ///< In Ultimate, it wins a small board, and nothing more is proven.
    HoldsDraw,
    LastsLongest,
    FightsOn,   ///< The game is proven lost, but not which move lasts longest.
    LooksBest,  ///< Nothing is proven.
};

enum class Direction : std::uint8_t { Row, Column, Diagonal };

/// Of the first line in this set of a 3x3 grid's squares.
constexpr Direction direction_of(Nine squares) {
    for (std::size_t line = 0; line < 6; ++line)
        if ((squares & lines_of_three.at(line)) == lines_of_three.at(line))
            return line < 3 ? Direction::Row : Direction::Column;
    return Direction::Diagonal;
}

/// The reason that a move's value alone gives.
constexpr Reason reason_for(const Rating& rating) {
    if (!rating.value) return Reason::LooksBest;
    if (rating.value == Value::Loss) return rating.length ? Reason::LastsLongest : Reason::FightsOn;
    return rating.value == Value::Win ? Reason::ForcesWin : Reason::HoldsDraw;
}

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
