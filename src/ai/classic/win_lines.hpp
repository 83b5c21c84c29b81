#pragma once

#include "ai/classic/position.hpp"

namespace tictactoe::ai::classic {

/// A WinLine lists, in order, the cells that a player must fill to win in one place.
using WinLine = CellList;

std::vector<WinLine> win_lines(const Position& position);

/// Returns how many more marks the player needs to complete the line, or nothing if the opponent
/// has blocked it.
std::optional<int> marks_needed(const Position& position, const WinLine& line, Player player);

/// A complete line has this potential, which can be halved once for each cell of any line.
inline constexpr int line_potential = 1 << max_side;

/// Returns the player's Erdős-Selfridge potential. Each line that they can still complete adds
/// line_potential / 2^n, where n is the number of marks that it needs.
int potential(const Position& position, const std::vector<WinLine>& lines, Player player);

/// Returns a weight for each cell, which estimates how much a mark there would extend the mover's
/// lines and block the opponent's. It is cruder than Position::move_priority(), but it works for
/// any board and any win length.
std::vector<std::int64_t> line_weights(const Position& position, const std::vector<WinLine>& lines);

/// Returns the moves whose line weight is at least three quarters of the highest among them.
Cells highest_weighted_moves(const Position& position, Cells moves);

}  // namespace tictactoe::ai::classic
