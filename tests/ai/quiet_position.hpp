#pragma once

#include "ai/classic/position.hpp"
#include "ai/random.hpp"
#include "helpers/positions.hpp"

namespace tictactoe::test {

/// Plays random moves until `empty` cells are left, and returns nothing if it gets stuck. No move
/// makes a threat, because a threat would make the position trivial to solve.
inline std::optional<Game> quiet_position(const Rules& rules, int empty, ai::Random& random) {
    Game game(rules, random.next() % 2 == 0 ? Player::X : Player::O);
    ai::classic::Position position(game.board(), game.turn());
    for (int tries = 0; position.empty_count() > empty; ++tries) {
        if (tries == 200) return std::nullopt;
        const ai::classic::Cell cell = random.pick(position.empty_cells().list());
        position.play(cell);
        if (!position.threats(game.turn()).empty())
            position.undo();
        else
            game = with_move(game, position.square(cell));
    }
    return game;
}

}  // namespace tictactoe::test
