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

/// A Tip holds a good move and the reasons for it. The user interface turns them into
/// sentences.
struct Tip {
    enum class Reason : std::uint8_t {
        Wins,
        Forks,
        Blocks,
        ForcesWin,
        AvoidsTraps,  ///< Some other moves are proven to lose.
        IsSafe,       ///< The move keeps the draw, and no move is known to lose.
        FightsOn,     ///< The game is lost.
        StopsFork,    ///< The move stops a fork, but its value is unproven.
        LooksBest,    ///< The search prefers the move, but its value is unproven.
    };

    Square move;
    Reason reason = Reason::LooksBest;
    std::optional<Value> value;
    /// These are the threats that the move completes, makes or blocks, and the forks that it stops
    /// or prepares.
    Tactics tactics;
    /// `as_good` lists the moves proven to be as good as this one. `traps` lists moves that are
    /// proven to lose.
    std::vector<Square> as_good;
    std::vector<Square> traps;
    /// Every trap allows this danger or a more immediate one.
    Danger danger = Danger::ForcedWin;
    /// These moves show how the move forces a win or what it leads to, starting with the move
    /// itself.
    std::vector<Square> principal_variation;
    /// These give the purpose of the move. There are none if the reason says all that matters.
    std::vector<Fact> facts;
};

/// Returns the best move found within the budget, with the reason for it.
Tip tip(Engine& engine, const AnyGame& game, Budget& budget);

/// Explains why `best` is a good move, without comparing it with the other moves.
Tip explain(Engine& engine, const AnyGame& game, const Rating& best);

}  // namespace tictactoe::ai
