#pragma once

#include "engine/classic/prover.hpp"

namespace tictactoe::engine::classic {

/// The move that looks best where nothing can be proven. It avoids the combinations that the prover
/// can find, and then searches a few moves deep for the best pattern of live lines.
Cell best_guess(Position& position, Prover& prover, Budget& budget, Random random);

}  // namespace tictactoe::engine::classic
