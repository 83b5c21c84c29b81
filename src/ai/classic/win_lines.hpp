#pragma once

#include "ai/classic/position.hpp"

namespace tictactoe::ai::classic {

/// The cells of one way to win, from end to end.
using WinLine = CellList;

std::vector<WinLine> win_lines(const Position& position);

/// How many marks the player lacks in the line. Nothing if the opponent has a mark in it.
std::optional<int> lacks(const Position& position, const WinLine& line, Player player);

/// For each cell, how much a mark there would do for the mover's lines and against the opponent's.
/// This is cruder than Position::move_priority(), but holds on any board and for any run length.
std::vector<double> line_weights(const Position& position, const std::vector<WinLine>& lines);

/// Those of the moves that are about the heaviest by that measure.
Cells heaviest(const Position& position, Cells moves);

}  // namespace tictactoe::ai::classic
