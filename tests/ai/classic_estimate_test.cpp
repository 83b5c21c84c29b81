#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>

#include "ai/engine.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"

namespace tictactoe::test {
namespace {

constexpr std::int64_t quick = ai::Budget::second / 500;

AnyGame square_game(int size, int win_length, const std::vector<Square>& moves = {},
                    Player opener = Player::X) {
    AnyGame game({GameKind::Classic, rules_of(size, size, win_length)}, opener);
    for (const Square move : moves) game.play(move);
    return game;
}

ai::Estimate estimate(const AnyGame& game, std::int64_t work = quick) {
    ai::Budget budget(work);
    return ai::make_engine(GameKind::Classic)->estimate(game, budget);
}

/// In this game X has an open three on the eighth row, and O is to move.
AnyGame open_three() {
    return square_game(15, 5, {{6, 7}, {0, 0}, {7, 7}, {14, 0}, {8, 7}});
}

TEST_CASE("a forced result is estimated as 0 or 1000, even with no budget") {
    const AnyGame ignored = open_three().after({0, 14});
    const AnyGame open_four = ignored.after({9, 7});
    for (const std::int64_t work : {std::int64_t{0}, quick}) {
        CHECK(estimate(ignored, work).expected_score == 1000);
        CHECK(estimate(open_four, work).expected_score == 0);
        CHECK(estimate(open_four.after({10, 7}), work).move == Square{5, 7});
    }
}

TEST_CASE("a drawish board is estimated near 500, whoever is to move") {
    for (const auto& [size, win_length] : {std::pair{4, 4}, {5, 4}, {7, 5}, {12, 8}, {19, 19}}) {
        AnyGame game = square_game(size, win_length);
        while (game.moves().size() < 5) {
            const ai::Estimate best = estimate(game);
            CAPTURE(size, win_length, game.moves().size());
            CHECK(std::abs(best.expected_score - 500) <= 50);
            game.play(best.move);
        }
    }
}

TEST_CASE("an estimate is the same for X and for O") {
    const std::vector<Square> moves{{7, 7}, {8, 8}, {7, 9}, {3, 3}};
    const int for_x = estimate(square_game(15, 5, moves, Player::X)).expected_score;
    CHECK(for_x > 600);
    CHECK(std::abs(estimate(square_game(15, 5, moves, Player::O)).expected_score - for_x) <= 20);
}

TEST_CASE("every legal move is estimated once, and only the blocks of an open three avoid a loss") {
    ai::Budget budget(ai::Budget::second / 50);
    const AnyGame game = open_three();
    const auto estimates = ai::make_engine(GameKind::Classic)->estimate_moves(game, budget);
    CHECK(std::ranges::is_sorted(estimates, std::greater{}, &ai::Estimate::expected_score));
    CHECK(estimates.size() == game.legal_moves().size());
    for (const Square move : game.legal_moves())
        CHECK(std::ranges::count(estimates, move, &ai::Estimate::move) == 1);
    for (const auto [move, expected_score] : estimates)
        CHECK((expected_score > 0) == (move == Square{5, 7} || move == Square{9, 7}));
}

TEST_CASE("in self-play, low, even and high estimates score within ten points of their mean") {
    struct Group {
        int count = 0;
        int error = 0;
    };
    std::array<Group, 3> groups;
    ai::Random random(3);
    // The positions of a game share its result, so with fewer games chance alone can be ten points.
    for (int number = 0; number < 500; ++number) {
        AnyGame game = square_game(15, 5);
        std::vector<Square> middle = game.legal_moves();
        std::erase_if(middle, [](Square square) {
            return std::abs(square.col - 7) > 2 || std::abs(square.row - 7) > 2;
        });
        while (std::ssize(game.moves()) < 4 + number % 2)
            if (const Square move = random.pick(middle); game.is_legal(move)) game.play(move);

        const auto engine = ai::make_engine(GameKind::Classic);
        std::vector<int> estimates_for_x;
        while (!game.over()) {
            ai::Budget budget(quick / 4);
            const auto [move, score] = engine->estimate(game, budget);
            if (score > 0 && score < 1000)
                estimates_for_x.push_back(game.turn() == Player::X ? score : 1000 - score);
            game.play(move);
        }
        int result = 500;
        if (game.winner()) result = game.winner() == Player::X ? 1000 : 0;
        for (const int score : estimates_for_x) {
            Group& group = groups.at(static_cast<std::size_t>(score * 3 / 1000));
            ++group.count;
            group.error += result - score;
        }
    }
    for (const Group& group : groups) {
        REQUIRE(group.count >= 100);
        CHECK(std::abs(group.error / group.count) <= 100);
    }
}

TEST_CASE("a seed gives the same game of five in a row with every compiler and processor") {
    AnyGame game = square_game(15, 5);
    const auto engine = ai::make_engine(GameKind::Classic);
    ai::Random seeds(1);
    std::string moves;
    while (!game.over() && game.moves().size() < 24) {
        ai::Budget budget(2 * quick);
        const Level level = game.moves().size() < 4 ? levels::medium : levels::hard;
        game.play(engine->choose_move(game, level, ai::Random(seeds.next()), budget));
        moves += (moves.empty() ? "" : " ") + to_string(game.moves().back());
    }
    CHECK(moves ==
          "i9 h9 h10 g11 i11 g9 i10 i12 g10 j10 k7 i7 j6 j8 k8 j9 j11 k6 i5 h4 h6 f10 j4 g7");
}

}  // namespace
}  // namespace tictactoe::test
