#pragma once

#include "ai/coach/principal_variation.hpp"

namespace tictactoe::ai {

/// A good move and why, as facts. The sentences are made elsewhere.
struct Tip {
    enum class Reason : std::uint8_t {
        Wins,
        Forks,
        Blocks,
        ForcesWin,
        AvoidsTraps,  ///< It holds the draw, and some other moves are proven not to.
        IsSafe,       ///< It holds the draw, and no move is known not to.
        FightsOn,     ///< The game is lost.
        StopsFork,    ///< Nothing is proven, here or below.
        LooksBest,
    };

    Square move;
    Reason reason = Reason::LooksBest;
    std::optional<Value> value;
    /// The threats that the move completes, makes or blocks, or the forks that it stops.
    Tactics tactics;
    /// Every move that is proven to be as good, and every one that is proven to lose a drawn game.
    std::vector<Square> as_good;
    std::vector<Square> traps;
    /// Each of the traps allows this, or worse.
    Danger danger = Danger::ForcedWin;
    /// How a forced win could go, from the move on.
    std::vector<Square> principal_variation;
};

/// The best move that can be found, and why.
Tip tip(Engine& engine, const AnyGame& game, Budget& budget);

/// Why this best move is good, as far as can be said without looking at the others.
Tip explain(const Engine& engine, const AnyGame& game, const Rating& best);

}  // namespace tictactoe::ai
