#pragma once

#include "ai/classic/position.hpp"

// Which moves are worth a search's time.
namespace tictactoe::ai::classic {

/// One move for each set of moves that the position's symmetries make alike.
Cells without_mirror_images(const Position& position, Cells moves);

/// The moves that might spoil every fork that the opponent has. There may be none.
Cells spoilers(const Position& position);

/// A win, or else a block. Empty if nobody has a threat.
Cells win_or_block(const Position& position);

/// If either player has a threat or a fork, the moves that could be best, and none if every move
/// loses to it. Otherwise nothing.
std::optional<Cells> forced_moves(const Position& position);

/// The forced moves, or else every move that counts. None that is left out is better than these.
Cells sensible_moves(const Position& position);

/// The two are in one row, column or diagonal, and near enough to be part of one win.
bool in_one_line(const Position& position, Cell one, Cell other);

/// For a player who is lost: the move that a person would try.
Cell last_stand(const Position& position);

/// The empty cells within this many king's steps of a mark or, on an empty board, of the centre.
Cells cells_near_marks(const Position& position, int reach);

/// The likeliest to be best comes first, and equals are in reading order.
CellList by_priority(const Position& position, const Cells& moves);

}  // namespace tictactoe::ai::classic
