#include "rules/any_game.hpp"

#include <random>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"

namespace tictactoe::test {

TEST_CASE("the classic AnyGame matches Game through every move and undo") {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        const Rules rules = round % 2 == 0 ? Rules{} : rules_of(5, 4, 4);
        const Player opener = round % 3 == 0 ? Player::O : Player::X;
        Game library(rules, opener);
        std::vector<AnyGame> stages{AnyGame({GameKind::Classic, rules}, opener)};
        while (library.state() == GameState::Playing) {
            AnyGame game = stages.back();
            REQUIRE(game.legal_moves() == library.legal_moves());
            const Square move = game.legal_moves()[random() % game.legal_moves().size()];
            game.play(move);
            REQUIRE(library.play(move) == MoveResult::Ok);
            REQUIRE(game.as<Game>() == library);
            REQUIRE(game.state() == library.state());
            REQUIRE(game.turn() == library.turn());
            stages.push_back(game);
        }
        for (std::size_t count = 0; count < stages.size(); ++count)
            REQUIRE(stages.back().rewound(count) == stages[count]);
    }
}

TEST_CASE("an illegal move reports why it is illegal") {
    CHECK(game_after("b2").check(at("b2")) == MoveResult::Taken);
    CHECK(game_after("b2").check(at("d1")) == MoveResult::OffBoard);
    CHECK(game_after(x_wins).check(at("c3")) == MoveResult::GameOver);
}

TEST_CASE("in every game, undo takes back one move and reset takes back all") {
    const AnyGame start({GENERATE(GameKind::Classic, GameKind::Vanishing, GameKind::Ultimate)},
                        Player::O);
    AnyGame game = start;
    while (!game.over()) {
        AnyGame undone = game.after(game.legal_moves().back());
        undone.undo();
        REQUIRE(undone == game);
        game.play(game.legal_moves().back());
    }
    game.reset();
    CHECK(game == start);
}

}  // namespace tictactoe::test
