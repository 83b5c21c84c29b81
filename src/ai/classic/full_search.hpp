#pragma once

#include <algorithm>

#include "ai/classic/position.hpp"
#include "ai/rating.hpp"

// Minimax over the whole tree, which alone knows how soon a game ends.
namespace tictactoe::ai::classic {

/// With this many empty squares, the whole tree takes a few milliseconds at most.
inline constexpr int full_search_limit = 10;

inline bool small_enough(const Board& board) {
    const auto empty = [&](Square square) { return !board.at(square); };
    return std::ranges::count_if(board.rules().squares(), empty) <= full_search_limit;
}

/// Every move, best first: the quickest win, then draws, then the slowest loss.
std::vector<Rating> rate_fully(Position position);

/// Best moves to pick from at random. The likeliest to trap a person stand several times, and the
/// nearly as likely once, so that games vary.
std::vector<Square> most_testing_moves(Position position);

}  // namespace tictactoe::ai::classic
