#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/budget.hpp"
#include "engine/rating.hpp"
#include "tictactoe/game.hpp"

// Why moves are good or bad, as facts. The sentences are made elsewhere.
namespace tictactoe::engine {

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
    std::size_t index;  ///< In Game::moves().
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

/// The game is not over.
Tip tip(const Board& board, Player turn, Budget& budget);

/// Looks at the moves from index `first` on.
Review review(Game game, Budget& budget, std::size_t first = 0);

}  // namespace tictactoe::engine
