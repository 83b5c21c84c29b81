#include "engine/coach/sequel.hpp"

namespace tictactoe::engine {

Danger danger_in(const Engine& engine, const AnyGame& game) {
    const Tactics tactics = engine.tactics(game);
    if (!tactics.of(game.turn()).threats.empty()) return Danger::Win;
    // A fork is too slow if it leaves a threat standing.
    const std::vector<Square> to_block = squares_of(tactics.threats);
    for (const Fork& fork : tactics.of(game.turn()).forks)
        if (to_block.empty() || to_block == std::vector{fork.square}) return Danger::Fork;
    return Danger::ForcedWin;
}

std::vector<Square> sequel_of(Engine& engine, AnyGame game, Budget& budget) {
    constexpr std::size_t longest = 9;  // Each has a digit on the board.
    std::vector<Square> moves;
    while (!game.over() && moves.size() < longest) {
        Rating best{};
        budget.attempt(Budget::second / 100, [&] { best = engine.best_move(game, budget); });
        if (!best.value || best.value == Value::Draw) break;
        moves.push_back(best.move);
        game.play(best.move);
    }
    return moves;
}

}  // namespace tictactoe::engine
