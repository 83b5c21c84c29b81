#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "ai/engine.hpp"
#include "ai/ultimate/bitboards.hpp"
#include "ai/ultimate/search.hpp"
#include "ai/ultimate/weights.hpp"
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

/// A RatedGame holds a finished game, and the opener's expected score before each move that the
/// engine chose.
struct RatedGame {
    AnyGame game{ultimate_game};
    std::vector<int> expected_scores;
};

RatedGame quick_self_play(std::mt19937& random) {
    const auto engine = ai::make_engine(GameKind::Ultimate);
    RatedGame rated;
    AnyGame& game = rated.game;
    while (game.moves().size() < 8) game.play(random_move(game, random));
    while (!game.over()) {
        ai::Budget budget(3000);
        const auto [move, score] = engine->estimate(game, budget);
        rated.expected_scores.push_back(game.turn() == Player::X ? score : ai::full_score - score);
        game.play(move);
    }
    return rated;
}

int final_score_for_x(const AnyGame& game) {
    if (!game.winner()) return ai::full_score / 2;
    return game.winner() == Player::X ? ai::full_score : 0;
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
            REQUIRE(takes(engine->choose_move(game, levels::easy, ai::Random(random()), budget)));
        }
    }
    CHECK(offers > 100);
}

TEST_CASE("the network's sums are the same move by move as from scratch") {
    const ai::ultimate::Network network(ai::ultimate::fitted_weights);
    std::mt19937 random(13);
    for (int round = 0; round < 20; ++round) {
        auto node = network.node_for({});
        for (AnyGame game(ultimate_game); !game.over();) {
            game.play(random_move(game, random));
            node = network.after(node, ai::ultimate::move_to(game.moves().back()));
            REQUIRE(node.sums == network.node_for(Bitboards::of(game)).sums);
        }
    }
}

TEST_CASE(
    "the network gives a position the same score when it is turned or the sides are swapped") {
    const ai::ultimate::Network network(ai::ultimate::fitted_weights);
    const auto score = [&](const Bitboards& position) {
        return network.evaluate(network.node_for(position));
    };
    std::mt19937 random(14);
    std::set<int> scores;
    for (int playable = 20; playable < 80; ++playable) {
        const AnyGame game = random_endgame(playable, random);
        AnyGame turned(ultimate_game);
        AnyGame mirrored(ultimate_game);
        Bitboards swapped{.turn = 1};
        for (const Square move : game.moves()) {
            turned.play({8 - move.row, move.col});
            mirrored.play({8 - move.col, move.row});
            swapped = swapped.after(ai::ultimate::move_to(move));
        }
        const int expected = score(Bitboards::of(game));
        REQUIRE(score(Bitboards::of(turned)) == expected);
        REQUIRE(score(Bitboards::of(mirrored)) == expected);
        REQUIRE(score(swapped) == expected);
        scores.insert(expected);
    }
    CHECK(scores.size() > 30);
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
    for (const Level level : {levels::easy, levels::medium, levels::hard}) {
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

TEST_CASE("a seed plays the same Ultimate game on every machine") {
    const auto engine = ai::make_engine(GameKind::Ultimate);
    AnyGame game(ultimate_game);
    for (ai::Random seeds(7); !game.over();) {
        ai::Budget budget(ai::Budget::second / 1000);
        game.play(engine->choose_move(game, levels::hard, ai::Random(seeds.next()), budget));
    }
    CHECK(to_string(game.moves()) ==
          "e5 d4 a1 c3 i9 i7 i1 h3 e9 e7 d2 a5 b6 d9 a9 b7 e1 e3 f8 i5 h4 d3 a8 c5 g5 b5 f5 i6 g9 "
          "a7 c1 h2 d5 c7 i2 i4 i3 h9 f9 g7 b1 f3 h7 h8 d8 g8 f7 i8");
}

TEST_CASE("estimates of Ultimate endgames are exact") {
    const auto engine = ai::make_engine(GameKind::Ultimate);
    std::mt19937 random(10);
    for (int round = 0; round < 60; ++round) {
        const AnyGame game = random_endgame(9, random);
        const auto true_score = [&](Square move) {
            return ai::expected_score_of(-minimax_value(game.after(move)));
        };
        ai::Budget budget(ai::Budget::second / 20);
        const ai::Estimate best = engine->estimate(game, budget);
        REQUIRE(best.expected_score == ai::expected_score_of(minimax_value(game)));
        REQUIRE(best.expected_score == true_score(best.move));
        const std::vector<ai::Estimate> estimates = engine->estimate_moves(game, budget);
        REQUIRE(estimates.size() == game.legal_moves().size());
        REQUIRE(std::ranges::is_sorted(estimates, std::greater(), &ai::Estimate::expected_score));
        for (const auto [move, score] : estimates) REQUIRE(score == true_score(move));
    }
}

TEST_CASE("an Ultimate estimate with no budget still names a legal move") {
    const auto engine = ai::make_engine(GameKind::Ultimate);
    const AnyGame game = game_after("e5 d4 c3 i7", ultimate_game);
    ai::Budget budget(0);
    CHECK(game.is_legal(engine->estimate(game, budget).move));
    CHECK(engine->estimate_moves(game, budget).size() == game.legal_moves().size());
}

TEST_CASE("Ultimate estimates match the results of self-play") {
    std::mt19937 random(11);
    // There is one band for each fifth of the range of scores.
    std::array<std::int64_t, 5> errors{};
    std::array<std::int64_t, 5> counts{};
    for (int round = 0; round < 300; ++round) {
        const RatedGame rated = quick_self_play(random);
        for (const int score : rated.expected_scores) {
            if (score == 0 || score == ai::full_score) continue;
            const auto band = static_cast<std::size_t>(score / 200);
            errors.at(band) += final_score_for_x(rated.game) - score;
            ++counts.at(band);
        }
    }
    for (std::size_t band = 0; band < counts.size(); ++band) {
        CAPTURE(band);
        REQUIRE(counts.at(band) > 100);
        CHECK(std::abs(errors.at(band) / counts.at(band)) <= 100);
    }
}

TEST_CASE("Ultimate estimates do not favour the player to move") {
    std::mt19937 random(12);
    // This adds up how much each move raised the score of the player who moves next.
    int total_swing = 0;
    int moves = 0;
    for (int round = 0; round < 40; ++round) {
        const std::vector<int> scores = quick_self_play(random).expected_scores;
        for (std::size_t index = 1; index < scores.size(); ++index, ++moves)
            total_swing += (scores[index] - scores[index - 1]) * (index % 2 == 0 ? 1 : -1);
    }
    CHECK(std::abs(total_swing / moves) <= 10);
}

TEST_CASE("an interrupted search prefers a move that it has not examined to one that loses") {
    std::mt19937 random(5);
    const auto is_suitable = [](const Bitboards& position) {
        const ai::ultimate::MoveList list = position.legal_moves();
        return list.size == 2 && !position.wins_at_once() &&
               position.after(list.moves[0]).wins_at_once() &&
               !position.after(list.moves[1]).wins_at_once();
    };
    Bitboards position;
    while (!is_suitable(position)) position = Bitboards::of(random_endgame(25, random));

    const ai::ultimate::Network network(ai::ultimate::fitted_weights);
    // This finds the least work for which the search leaves the first move. It has run out by then.
    for (std::int64_t work = 1; work < 1000; ++work) {
        ai::Budget budget(work);
        if (ai::ultimate::AlphaBeta(network).analyse(position, budget).move ==
            position.legal_moves().moves[0])
            continue;
        CHECK(budget.left() == 0);
        return;
    }
    FAIL("The search never left the losing move.");
}

}  // namespace tictactoe::test
