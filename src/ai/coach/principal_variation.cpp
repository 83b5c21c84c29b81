#include "ai/coach/principal_variation.hpp"

namespace tictactoe::ai {

// A longer variation would be too much to follow.
constexpr std::size_t longest_variation = 9;

Danger danger_in(const Engine& engine, const AnyGame& game) {
    const Tactics tactics = engine.tactics(game);
    if (!tactics.of(game.turn()).threats.empty()) return Danger::Win;
    // A fork does not win if it leaves the opponent's threat unblocked.
    const std::vector<Square> to_block = squares_of(tactics.threats);
    for (const Fork& fork : tactics.of(game.turn()).forks)
        if (to_block.empty() || to_block == std::vector{fork.square}) return Danger::Fork;
    return Danger::ForcedWin;
}

std::vector<Square> principal_variation_after(Square move, Engine& engine, const AnyGame& game,
                                              Budget& budget) {
    std::vector<Square> moves = principal_variation(engine, game.after(move), game.turn(), budget);
    moves.insert(moves.begin(), move);
    moves.resize(std::min(moves.size(), longest_variation));
    return moves;
}

std::vector<Square> principal_variation(Engine& engine, AnyGame game, Player winner,
                                        Budget& budget) {
    std::vector<Square> moves;
    while (!game.over() && moves.size() < longest_variation) {
        // The winner's moves must be proven, but any reasonable move will do for the loser.
        std::optional<Rating> best;
        if (game.turn() == winner)
            budget.attempt(Budget::second / 20, [&] { best = engine.prove(game, budget); });
        else
            budget.attempt(Budget::second / 200, [&] { best = engine.best_move(game, budget); });
        if (!best || (game.turn() == winner && best->value != Value::Win)) break;
        moves.push_back(best->move);
        game.play(best->move);
    }
    return moves;
}

}  // namespace tictactoe::ai
