#include <algorithm>

#include "ai/engine.hpp"
#include "ai/ultimate/bitboards.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"

namespace tictactoe::test {
namespace {

using ai::ultimate::Bitboards;

/// Returns the game's value by plain minimax, which uses only the rules class.
ai::Value minimax_value(const AnyGame& game) {
    if (game.over()) return game.winner() ? ai::Value::Loss : ai::Value::Draw;
    ai::Value best = ai::Value::Loss;
    for (const Square move : game.legal_moves())
        if (best != ai::Value::Win) best = std::max(best, -minimax_value(game.after(move)));
    return best;
}

AnyGame random_endgame(int playable_squares, std::mt19937& random) {
    AnyGame game(ultimate_game);
    while (game.over() || Bitboards::of(game).playable_squares() > playable_squares)
        game = game.over() ? AnyGame(ultimate_game) : game.after(random_move(game, random));
    return game;
}

}  // namespace

TEST_CASE("the Ultimate search plays by the rules, and easy takes a board that it is offered") {
    const auto engine = ai::make_engine(GameKind::Ultimate);
    ai::Budget budget;
    std::mt19937 random(8);
    int offers = 0;
    for (int round = 0; round < 20; ++round) {
        for (AnyGame game(ultimate_game); !game.over(); game.play(random_move(game, random))) {
            const Bitboards position = Bitboards::of(game);
            const ai::ultimate::MoveList moves = position.legal_moves();
            REQUIRE(moves.size == game.legal_moves().size());
            const auto takes = [&](Square move) {
                return game.after(move)
                    .as<UltimateGame>()
                    .small_board(ultimate::board_of(move))
                    .winner()
                    .has_value();
            };
            for (const auto move : moves) {
                const Square square = ai::ultimate::square_of(move);
                REQUIRE(position.takes_board(move) == takes(square));
                REQUIRE(position.after(move).lost() == game.after(square).winner().has_value());
            }
            if (std::ranges::none_of(game.legal_moves(), takes)) continue;
            ++offers;
            REQUIRE(takes(engine->choose_move(game, Level::Easy, ai::Random(random()), budget)));
        }
    }
    CHECK(offers > 100);
}

TEST_CASE("Ultimate endgames have the same values as in plain minimax") {
    const auto engine = ai::make_engine(GameKind::Ultimate);
    std::mt19937 random(9);
    for (int round = 0; round < 60; ++round) {
        const AnyGame game = random_endgame(9, random);
        ai::Budget budget;
        for (const ai::Rating& rating : engine->rate_moves(game, budget))
            REQUIRE(rating.value == -minimax_value(game.after(rating.move)));
        REQUIRE(engine->prove(game, budget).value().value == minimax_value(game));
    }
}

TEST_CASE("an immediate win is preferred to a slower win that comes earlier in move order") {
    const AnyGame game = game_after(
        "b4 f2 g6 c8 i4 i2 h6 f8 h5 e5 e6 d9 c9 h9 f9 h7 f1 g1 c1 h3 e8 d5 c4 h1 d2 c6 i8 i1 e4 d1 "
        "c2 f4 b7 e1 d3 b8 d4 a2 b5 d6 c7 b1 e2",
        ultimate_game);
    ai::Budget budget;
    const ai::Rating best = ai::make_engine(GameKind::Ultimate)->prove(game, budget).value();
    CHECK(best.move == at("a8"));
    CHECK(best.value == ai::Value::Win);
}

TEST_CASE("a seed repeats the computer's Ultimate move") {
    const AnyGame game = game_after("e5 d4 c3 i7", ultimate_game);
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
        const auto choose = [&] {
            ai::Budget budget(ai::Budget::second / 100);
            return ai::make_engine(GameKind::Ultimate)
                ->choose_move(game, level, ai::Random(4), budget);
        };
        const Square first = choose();
        CHECK(game.is_legal(first));
        CHECK(choose() == first);
    }
}

}  // namespace tictactoe::test
