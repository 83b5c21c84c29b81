#pragma once

#include "ai/engine.hpp"

namespace tictactoe::ai {

/// What a move allows the opponent, from the plainest to the most distant.
enum class Danger : std::uint8_t { Win, Fork, ForcedWin };

/// For a game whose player to move is proven to win.
Danger danger_in(const Engine& engine, const AnyGame& game);

/// The moves by which a game that is proven won could go on, or the first nine of them.
std::vector<Square> principal_variation(Engine& engine, AnyGame game, Player winner,
                                        Budget& budget);
/// The same for a game that this move is proven to win, from that move on.
std::vector<Square> principal_variation_after(Square move, Engine& engine, const AnyGame& game,
                                              Budget& budget);

}  // namespace tictactoe::ai
