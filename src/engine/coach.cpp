#include "engine/coach.hpp"

#include <algorithm>
#include <cassert>

namespace tictactoe::engine {
namespace {

/// What is proven of a game, for the player to move.
struct Assessment {
    std::optional<Value> value;
    std::optional<Tip> best;
};

Assessment assess(Engine& engine, const AnyGame& game, Budget& budget) {
    if (game.state() == GameState::Draw) return {Value::Draw};
    if (game.over()) return {game.winner() == game.turn() ? Value::Win : Value::Loss};
    // The positions before this one are still to come, and each is due as much.
    const std::int64_t share = budget.left() / (std::ssize(game.moves()) + 1);
    std::optional<Rating> proof;
    budget.attempt(share, [&] { proof = engine.prove(game, budget); });
    if (!proof) return {};
    return {proof->value, engine.explain(game, *proof)};
}

}  // namespace

Tip tip(Engine& engine, const AnyGame& game, Budget& budget) {
    assert(!game.over());
    return engine.explain(game, engine.best_move(game, budget));
}

Review review(Engine& engine, const AnyGame& game, Budget& budget) {
    // From the end backwards: late positions are quick to prove, and leave their share to the rest.
    Review found;
    Assessment reply = assess(engine, game, budget);
    for (std::size_t played = game.moves().size(); played > 0; --played) {
        const std::size_t index = played - 1;
        const Assessment before = assess(engine, game.rewound(index), budget);
        // No move spoils a lost game, and none that leaves the opponent lost is a mistake.
        if (before.value != Value::Loss && reply.value != Value::Loss) {
            if (!before.value || !reply.value)
                ++found.unproven;
            else if (const Value after = -*reply.value; after < *before.value)
                found.mistakes.push_back({index, *before.value, after, *before.best, reply.best});
        }
        reply = before;
    }
    std::ranges::reverse(found.mistakes);
    return found;
}

}  // namespace tictactoe::engine
