#pragma once

#include <cstdint>
#include <vector>

#include "ai/classic/pattern.hpp"
#include "ai/random.hpp"
#include "ai/rating.hpp"
#include "tictactoe/board.hpp"

namespace tictactoe::tuning::five {

/// A Turn is one position of a self-play game, with what the engine thought of it.
struct Turn {
    Board board;
    Player mover;
    ai::Estimate estimate;
    /// This is true if a random move was played in place of the estimate's move.
    bool explored = false;
    /// This is the mover's score from 0 to 1, as the rest of the game shows it.
    double outcome = 0;
};

/// These settings say how self-play games are played and scored.
struct SelfPlaySettings {
    /// The engine does this much work for each move.
    std::int64_t work;
    /// A game is stopped after this many moves, and its last estimate stands for its result.
    std::size_t max_moves;
    /// This percentage of the unforced moves is random.
    std::uint64_t exploration;
    /// A turn's outcome takes this share from the next turn's outcome, and the rest from its own
    /// estimate. This is the lambda of temporal difference learning, so 1 gives the game's result.
    double lambda;
};

/// Plays games from random openings until they have at least `count` turns, and returns the turns.
std::vector<Turn> self_play(const ai::classic::Weights& weights, const SelfPlaySettings& settings,
                            std::size_t count, ai::Random& random);

}  // namespace tictactoe::tuning::five
