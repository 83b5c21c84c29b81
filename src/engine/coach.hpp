#pragma once

#include "engine/engine.hpp"

namespace tictactoe::engine {

/// The best move that can be found, and why.
Tip tip(Engine& engine, const AnyGame& game, Budget& budget);

Review review(Engine& engine, const AnyGame& game, Budget& budget);

}  // namespace tictactoe::engine
