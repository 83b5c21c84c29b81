#pragma once

#include "engine/classic/position.hpp"

namespace tictactoe::engine::classic {

/// The cells of one way to win, from end to end.
using WinLine = CellList;

std::vector<WinLine> win_lines(const Position& position);

/// How many marks the player lacks in the line. Nothing if the opponent has a mark in it.
std::optional<int> lacks(const Position& position, const WinLine& line, Player player);

/// Those of the moves that do about the most for the mover's lines and against the opponent's. This
/// is cruder than Position::urgency(), but sees a line grow however long the run to win is.
Cells heaviest(const Position& position, Cells moves);

}  // namespace tictactoe::engine::classic
