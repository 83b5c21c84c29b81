#include "engine/classic/prover.hpp"

#include <algorithm>

#include "engine/classic/solver.hpp"
#include "quiet_position.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe::test {
namespace {

using engine::Budget;
using engine::Value;

std::optional<Value> value_of(int cols, int rows, int win) {
    Budget budget(10 * Budget::second);
    const auto proof = engine::classic::prove(Board(rules_of(cols, rows, win)), Player::X, budget);
    return proof ? proof->value : std::nullopt;
}

}  // namespace

TEST_CASE("empty boards have their published values") {
    CHECK(value_of(4, 3, 3) == Value::Win);
    CHECK(value_of(4, 4, 3) == Value::Win);
    CHECK(value_of(6, 5, 4) == Value::Win);
    CHECK(value_of(4, 4, 4) == Value::Draw);
    CHECK(value_of(5, 4, 4) == Value::Draw);
    CHECK(value_of(5, 5, 4) == Value::Draw);
    CHECK(value_of(5, 5, 5) == Value::Draw);
    CHECK(value_of(6, 6, 5) == Value::Draw);
    CHECK(value_of(7, 6, 5) == Value::Draw);
}

TEST_CASE("boards of more than 64 squares are solved too") {
    CHECK(value_of(19, 19, 4) == Value::Win);
    CHECK(value_of(10, 10, 8) == Value::Draw);
    CHECK(value_of(19, 19, 19) == Value::Draw);
    CHECK_FALSE(Rules::make(engine::classic::Position::longest_side + 1, 3, 3));
}

TEST_CASE("a blockade is never claimed against a player who can win") {
    // Early positions, where the zones and the pairings do their work. Threats alone prove the win.
    engine::Random random(9);
    int wins = 0;
    int blockades = 0;
    for (int count = 0; count < 1500; ++count) {
        const Rules rules =
            random.pick(std::array{rules_of(5, 5, 4), rules_of(6, 4, 4), rules_of(7, 7, 5)});
        const auto game =
            quiet_position(rules,
                           rules.cols() * rules.rows() - 4 - static_cast<int>(random.next() % 8) -
                               (rules.cols() == 7 ? 8 : 0),
                           random);
        engine::classic::Position position(game.value().board(), game->turn());
        Budget budget(Budget::unlimited);
        const bool can_win = engine::classic::Prover(position, budget).winning_move(4).has_value();
        const bool blocked = engine::classic::Blockade(budget).stops(position);
        CAPTURE(key_of(*game));
        REQUIRE_FALSE((can_win && blocked));
        wins += can_win ? 1 : 0;
        blockades += blocked ? 1 : 0;
    }
    CHECK(std::min(wins, blockades) > 200);
}

TEST_CASE("a search that runs out or is stopped claims nothing") {
    const Board board(rules_of(7, 7, 5));
    Budget small(10'000);
    CHECK_FALSE(engine::classic::prove(board, Player::X, small));
    int questions = 0;
    Budget stopped(Budget::unlimited, [&] { return ++questions == 3; });
    CHECK_FALSE(engine::classic::best_move(board, Player::X, stopped).value);
    CHECK(questions == 3);
}

TEST_CASE("a win that is slow to prove is not taken for a draw") {
    const Game game = played("d3 b5 e5 d5", rules_of(5, 5, 4));
    engine::classic::Position position(game.board(), game.turn());
    Budget budget(Budget::unlimited);
    REQUIRE(engine::classic::Prover(position, budget).winning_move(engine::classic::Prover::exact));
    CHECK(engine::classic::prove(game.board(), game.turn(), budget).value().value == Value::Win);
}

}  // namespace tictactoe::test
