#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ai/budget.hpp"
#include "ai/level.hpp"
#include "ai/random.hpp"
#include "ai/rating.hpp"
#include "ai/tactics.hpp"
#include "rules/any_game.hpp"

namespace tictactoe::ai {

/// An Engine chooses and rates moves for one kind of game. It may cache results between calls, so
/// only one thread may use it at a time. The game passed to any method must not be over.
class Engine {
public:
    virtual ~Engine() = default;

    /// Returns the computer's move at this level. A level whose Skill has no work answers at once,
    /// and does not use the budget.
    Square choose_move(const AnyGame& game, Level level, Random random, Budget& budget);
    Skill skill(const Variant& variant, Level level) const;

    /// Returns whether this position can be solved exactly, with no budget and no noticeable delay.
    virtual bool is_instant(const AnyGame& game) const = 0;
    /// Returns the game's value and a move that achieves it, or nothing if the budget runs out
    /// first.
    virtual std::optional<Rating> prove(const AnyGame& game, Budget& budget) = 0;
    /// Returns the best move found within the budget. If the rating has a value, that is also the
    /// proven value of the game.
    virtual Rating best_move(const AnyGame& game, Budget& budget) = 0;
    /// Rates every legal move, and returns the best first. Unproven moves come between the wins and
    /// the draws.
    virtual std::vector<Rating> rate_moves(const AnyGame& game, Budget& budget) = 0;
    /// Returns the best move that a search finds within the budget. Its expected score is also the
    /// position's. The default is for an engine that can prove every value.
    virtual Estimate estimate(const AnyGame& game, Budget& budget);
    /// Returns an estimate for every legal move, best first. The default is as for estimate().
    virtual std::vector<Estimate> estimate_moves(const AnyGame& game, Budget& budget);

    /// Returns whether `winner` can force a win within this many of their own moves, whoever is to
    /// move. The answer is exact. Call it inside Budget::attempt(). The default is for an engine
    /// that can solve the position instantly.
    virtual bool wins_within(int moves, Player winner, const AnyGame& game, Budget& budget);

    /// Returns whether this move wins, or forces a win that takes at most `moves` including itself.
    bool move_wins_within(int moves, Square move, const AnyGame& game, Budget& budget);
    /// Returns every such move in reading order, or stops at the first `limit` of them.
    virtual std::vector<Square> winning_moves(int moves, std::size_t limit, const AnyGame& game,
                                              Budget& budget);

    /// Returns both players' threats and forks. A player with no move left has no threat.
    virtual Tactics tactics(const AnyGame& game) const = 0;
    /// Returns what is worth saying about a legal move that does not win. There are no facts for
    /// the games on a 3x3 grid, and at least one for every move in any other game.
    virtual std::vector<Fact> facts(const AnyGame& /*game*/, Square /*move*/) { return {}; }

protected:
    // These three functions are all that a game supplies for its levels.
    virtual const SkillTable& skills(const Variant& variant) const = 0;
    /// Scores the moves that a player would consider, as they look to someone who sees `depth`
    /// moves ahead. The default is for an engine that can solve the position instantly.
    virtual std::vector<MoveScore> look_ahead(const AnyGame& game, int depth);
    /// Returns the best move that the whole search finds. `random` chooses among equal moves.
    virtual Square strongest_move(const AnyGame& game, Random random, Budget& budget) = 0;
};

std::unique_ptr<Engine> make_engine(GameKind kind);
std::unique_ptr<Engine> make_classic_engine();
std::unique_ptr<Engine> make_vanishing_engine();
std::unique_ptr<Engine> make_ultimate_engine();

}  // namespace tictactoe::ai
