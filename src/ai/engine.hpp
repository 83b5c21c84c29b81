#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ai/budget.hpp"
#include "ai/random.hpp"
#include "ai/rating.hpp"
#include "ai/tactics.hpp"
#include "rules/any_game.hpp"
#include "rules/level.hpp"

namespace tictactoe::ai {

/// The search for one kind of game. It may keep what it learns from one call to the next, and is
/// used by one thread at a time. Every call takes a game that is not over.
class Engine {
public:
    virtual ~Engine() = default;

    /// Every answer about this game is complete, needs no budget, and is too quick to notice.
    virtual bool is_instant(const AnyGame& game) const = 0;
    /// The computer's move. Below Hard it is instant in any game.
    virtual Square choose_move(const AnyGame& game, Level level, Random random, Budget& budget) = 0;
    /// The game's value and a move that keeps it, if the budget is enough to prove them.
    virtual std::optional<Rating> prove(const AnyGame& game, Budget& budget) = 0;
    /// The best move that can be found. Its value, if it is proven, is the game's.
    virtual Rating best_move(const AnyGame& game, Budget& budget) = 0;
    /// Every legal move, best first. The unproven ones come between the wins and the draws.
    virtual std::vector<Rating> rate_moves(const AnyGame& game, Budget& budget) = 0;
    virtual Tactics tactics(const AnyGame& game) const = 0;
};

std::unique_ptr<Engine> make_engine(GameKind kind);

}  // namespace tictactoe::ai
