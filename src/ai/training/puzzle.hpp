#pragma once

#include <vector>

#include "ai/engine.hpp"

// These functions decide which positions make good puzzles.
namespace tictactoe::ai {

inline constexpr int shortest_puzzle = 2;

/// Returns whether X, who must be to move, can force a win in exactly `length` moves, and whether
/// finding it is a challenge. Call it inside Budget::attempt().
bool is_puzzle(int length, Engine& engine, const AnyGame& game, Budget& budget);

/// Returns the move of a quick level. Unlike Engine::choose_move(), this charges the budget.
Square charged_move(Level level, Random random, Engine& engine, const AnyGame& game,
                    Budget& budget);

/// A SymmetricKey is equal for a position and its rotations and reflections.
using SymmetricKey = std::vector<int>;
SymmetricKey symmetric_key(const AnyGame& game);

}  // namespace tictactoe::ai
