#pragma once

#include <algorithm>

#include "ai/classic/position.hpp"
#include "ai/rating.hpp"

// These functions run minimax over the whole game tree. It is the only classic search that knows
// exactly how many moves a game will last.
namespace tictactoe::ai::classic {

/// With at most this many empty squares, searching the whole tree takes a few milliseconds.
inline constexpr int full_search_limit = 10;

inline bool fits_full_search(const Board& board) {
    const auto empty = [&](Square square) { return !board.at(square); };
    return std::ranges::count_if(board.rules().squares(), empty) <= full_search_limit;
}

/// Rates every move, and returns the quickest win first, then the draws, then the losses from the
/// slowest to the quickest.
std::vector<Rating> rate_fully(Position position);

/// Returns optimal moves for the caller to pick from at random. The moves most likely to trap a
/// person appear several times. Those nearly as likely appear once, so that games vary.
std::vector<Square> trap_setting_moves(Position position);

}  // namespace tictactoe::ai::classic
