#include "engine/classic/solver.hpp"

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe::test {

TEST_CASE("every move of every 3x3 position agrees with a naive minimax") {
    Minimax minimax;
    const std::vector<Game> games = every_position(GENERATE(Player::X, Player::O));
    CHECK(games.size() == 5'478);
    for (const Game& game : games) {
        if (game.state() != GameState::Playing) continue;
        CAPTURE(key_of(game));
        engine::Budget none(0);
        const auto ratings = engine::classic::rate_moves(game.board(), game.turn(), none);
        REQUIRE(ratings.size() == game.legal_moves().size());
        int rank = minimax.of(game).rank();
        const engine::Rating best = engine::classic::best_move(game.board(), game.turn(), none);
        REQUIRE(minimax.of(game, best.move).rank() == rank);
        REQUIRE(static_cast<int>(best.value.value()) == minimax.of(game).value);
        for (const engine::Rating& rating : ratings) {
            const Minimax::Result wanted = minimax.of(game, rating.move);
            REQUIRE(static_cast<int>(rating.value.value()) == wanted.value);
            REQUIRE(rating.length == wanted.length);
            REQUIRE(wanted.rank() <= rank);
            rank = wanted.rank();
        }
    }
}

}  // namespace tictactoe::test
