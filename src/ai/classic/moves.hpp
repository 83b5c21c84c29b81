#pragma once

#include "ai/classic/position.hpp"

// These functions generate and filter the moves that the searches try.
namespace tictactoe::ai::classic {

/// Returns one move from each group of moves that the position's symmetries make equivalent.
Cells without_symmetric_duplicates(const Position& position, Cells moves);

/// Returns the moves that might stop all of the opponent's forks at once. There may be none.
Cells fork_defences(const Position& position);

/// Returns the winning moves, or else the blocking moves. The set is empty if nobody has a threat.
Cells win_or_block(const Position& position);

/// If either player has a threat or a fork, returns the only moves that could be best. That set is
/// empty if every move loses. Returns std::nullopt if no move is forced.
std::optional<Cells> forced_moves(const Position& position);

/// Returns the forced moves if the position has a threat or a fork. Otherwise it returns all moves
/// except symmetric duplicates and those in no open line. No omitted move is better than the best
/// of these.
Cells candidate_moves(const Position& position);

/// Returns whether the two cells share a row, column or diagonal, and are close enough to be in one
/// winning line.
bool in_one_line(const Position& position, Cell one, Cell other);

/// Returns the move that a person would try in a lost position, such as blocking one of two
/// threats.
Cell best_losing_move(const Position& position);

/// Returns the empty cells that are at most `reach` steps from a mark, where a step may be
/// diagonal. On an empty board it measures from the centre.
Cells cells_near_marks(const Position& position, int reach);

/// Returns the moves sorted by falling priority. Moves of equal priority stay in cell order.
CellList sorted_by_priority(const Position& position, const Cells& moves);

/// Returns the moves for the alpha-beta search to try, with the highest priority first. Ties are
/// broken at random.
CellList likely_moves(const Position& position, Random random);

}  // namespace tictactoe::ai::classic
