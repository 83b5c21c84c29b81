#pragma once

#include "ai/engine.hpp"

namespace tictactoe::ai {

/// A Danger is what a bad move lets the opponent do. The values run from the most obvious to the
/// least.
enum class Danger : std::uint8_t { Win, Fork, ForcedWin };

/// Returns how the player to move wins. Their win must already be proven.
Danger danger_in(const Engine& engine, const AnyGame& game);

/// Returns the principal variation, which is the sequence of best moves for both sides, of a game
/// that `winner` is proven to win. It returns at most nine moves.
std::vector<Square> principal_variation(Engine& engine, AnyGame game, Player winner,
                                        Budget& budget);
/// Returns the principal variation that starts with this move, which must be proven to win.
std::vector<Square> principal_variation_after(Square move, Engine& engine, const AnyGame& game,
                                              Budget& budget);

}  // namespace tictactoe::ai
