#pragma once

#include "ai/engine.hpp"
#include "rules/per_player.hpp"

// The tests and the benchmark of the levels share these functions.
namespace tictactoe::test {

inline Square move_at(Level level, ai::Engine& engine, const AnyGame& game, ai::Random& seeds) {
    ai::Budget budget;
    return engine.choose_move(game, level, ai::Random(seeds.next()), budget);
}

/// Returns a winning move, or else a block, or else a random move.
inline Square attentive_move(const ai::Engine& engine, const AnyGame& game, ai::Random& random) {
    const ai::Tactics tactics = engine.tactics(game);
    for (const Player player : {game.turn(), opponent(game.turn())})
        if (const auto threats = tactics.of(player).threats; !threats.empty())
            return random.pick(threats).square;
    return random.pick(game.legal_moves());
}

/// Returns how many of these games the level loses to attentive_move(). They take turns to open.
inline int losses_on_3x3(Level level, int games, std::uint64_t seed) {
    const auto engine = ai::make_engine(GameKind::Classic);
    ai::Random random(seed);
    int losses = 0;
    for (int number = 0; number < games; ++number) {
        AnyGame game({}, number % 2 == 0 ? Player::X : Player::O);
        while (!game.over())
            game.play(game.turn() == Player::X ? move_at(level, *engine, game, random)
                                               : attentive_move(*engine, game, random));
        if (game.winner() == Player::O) ++losses;
    }
    return losses;
}

}  // namespace tictactoe::test
