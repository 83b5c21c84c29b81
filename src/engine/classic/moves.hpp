#pragma once

#include <optional>

#include "engine/classic/position.hpp"

// Which moves are worth a search's time. Nothing that is dropped here is better than what is kept.
namespace tictactoe::engine::classic {

/// One move for each set of moves that the position's symmetries make alike.
Cells without_mirror_images(const Position& position, Cells moves);

/// The only moves that do not lose to a threat or a fork, if the opponent has one; there may be
/// none. The player to move has no threat of their own.
std::optional<Cells> forced_replies(const Position& position);

/// A winning move, else the forced replies, else every move that counts; heaviest first.
Cells sensible_moves(const Position& position);

}  // namespace tictactoe::engine::classic
