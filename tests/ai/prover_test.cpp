#include "ai/classic/prover.hpp"

#include <algorithm>

#include "ai/engine.hpp"
#include "helpers/catch.hpp"
#include "helpers/positions.hpp"
#include "quiet_position.hpp"

namespace tictactoe::test {
namespace {

using ai::Budget;
using ai::Value;

using Scope = ai::classic::Prover::Scope;

std::optional<Value> value_of(int cols, int rows, int win, const std::string& moves = "") {
    Budget budget(10 * Budget::second);
    const auto proof = ai::make_engine(GameKind::Classic)
                           ->prove(game_after(moves, classic(rules_of(cols, rows, win))), budget);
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
    CHECK_FALSE(Rules::make(ai::classic::max_side + 1, 3, 3));
}

TEST_CASE("a blockade is never claimed against a player who can win") {
    // These positions have enough empty cells to exercise the relevance zones and the pairings. A
    // threat-space search finds the wins independently of the blockade.
    ai::Random random(9);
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
        ai::classic::Position position(game.value().board(), game->turn());
        Budget budget(Budget::unlimited);
        const bool can_win =
            ai::classic::Prover(position).winning_move(Scope::Threats, budget).has_value();
        const bool blocked = ai::classic::Blockade(position).prevents_win(budget);
        CAPTURE(key_of(*game));
        REQUIRE_FALSE((can_win && blocked));
        wins += can_win ? 1 : 0;
        blockades += blocked ? 1 : 0;
    }
    CHECK(std::min(wins, blockades) > 200);
}

TEST_CASE("a search that runs out or is stopped claims nothing") {
    const AnyGame game(classic(rules_of(7, 7, 5)));
    const auto engine = ai::make_engine(game.kind());
    Budget small(10'000);
    CHECK_FALSE(engine->prove(game, small));
    int interrupt_checks = 0;
    Budget stopped(Budget::unlimited, [&] { return ++interrupt_checks == 3; });
    CHECK_FALSE(engine->best_move(game, stopped).value);
    CHECK(interrupt_checks == 3);
}

TEST_CASE("a win that is slow to prove is not mistaken for a draw") {
    const Game game = played("d3 b5 e5 d5", rules_of(5, 5, 4));
    ai::classic::Position position(game.board(), game.turn());
    Budget budget(Budget::unlimited);
    REQUIRE(ai::classic::Prover(position).winning_move(Scope::Everything, budget));
    CHECK(value_of(5, 5, 4, "d3 b5 e5 d5") == Value::Win);
}

TEST_CASE("a win that begins with quiet moves is proven") {
    const Game game = played("e2 d2", rules_of(9, 4, 4));
    ai::classic::Position position(game.board(), game.turn());
    Budget budget(Budget::unlimited);
    CHECK_FALSE(ai::classic::Prover(position).winning_move(Scope::Threats, budget));
    CHECK(value_of(9, 4, 4, "e2 d2") == Value::Win);
}

TEST_CASE("a sequence of threats is followed across the whole board") {
    const std::string moves = "c13 g13 e10 g12 f11 f13 g10 h11 i10 h13 i13 h12 h10 f10";
    CHECK(value_of(15, 15, 5, moves + " i11") == Value::Win);

    const Game held = played(moves + " f12", rules_of(15, 15, 5));
    ai::classic::Position position(held.board(), held.turn());
    Budget budget(Budget::unlimited);
    CHECK_FALSE(ai::classic::Prover(position).winning_move(Scope::Threats, budget));
}

}  // namespace tictactoe::test
