#include "helpers/levels.hpp"

#include <algorithm>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"

namespace tictactoe::test {
namespace {

std::vector<Variant> sample_variants() {
    return {Variant{},
            vanishing_game,
            ultimate_game,
            classic(rules_of(4, 4, 4)),
            classic(rules_of(7, 6, 4)),
            classic(rules_of(15, 15, 5))};
}

bool can_win_at_once(const AnyGame& game) {
    return std::ranges::any_of(game.legal_moves(),
                               [&](Square move) { return game.after(move).winner().has_value(); });
}

Square quick_move(Level level, ai::Engine& engine, const AnyGame& game, ai::Random& seeds) {
    ai::Budget budget(ai::Budget::second / 500);
    return engine.choose_move(game, level, ai::Random(seeds.next()), budget);
}

/// Returns the percentage that the first level scores in games that the two open in turn.
int score_of_level(Level first, Level second, Variant variant, int games) {
    const auto engine = ai::make_engine(variant.kind);
    ai::Random seeds(26);
    int half_points = 0;
    for (int number = 0; number < games; ++number) {
        AnyGame game(variant, number % 2 == 0 ? Player::X : Player::O);
        while (!game.over())
            game.play(move_at(game.turn() == Player::X ? first : second, *engine, game, seeds));
        if (game.winner() != Player::O) half_points += game.winner() ? 2 : 1;
    }
    return 50 * half_points / games;
}

/// Returns positions from games between beginners, in which somebody is one move from a win.
std::vector<AnyGame> urgent_positions(Variant variant, std::size_t count) {
    const auto engine = ai::make_engine(variant.kind);
    ai::Random seeds(4);
    std::vector<AnyGame> positions;
    for (AnyGame game(variant); positions.size() < count;) {
        const AnyGame before = game;
        game.play(move_at(levels::easy, *engine, game, seeds));
        if (game.over()) {
            game = AnyGame(variant);
        } else if (can_win_at_once(game)) {
            positions.push_back(before);
            positions.push_back(game);
        }
    }
    return positions;
}

}  // namespace

TEST_CASE("no level passes up a win in one, and from level 4 none misses a block") {
    for (const Variant& variant : sample_variants()) {
        const auto engine = ai::make_engine(variant.kind);
        ai::Random seeds(1);
        int blocks = 0;
        for (const AnyGame& game : urgent_positions(variant, 16)) {
            const auto is_safe = [&](Square move) { return !can_win_at_once(game.after(move)); };
            const bool can_win = can_win_at_once(game);
            const bool can_block = std::ranges::any_of(game.legal_moves(), is_safe);
            for (int number = 1; number <= Level::count; ++number) {
                CAPTURE(to_string(game.moves()), number);
                const Square move = quick_move(Level(number), *engine, game, seeds);
                if (can_win) {
                    REQUIRE(game.after(move).winner());
                } else if (number >= 4 && can_block) {
                    REQUIRE(is_safe(move));
                    ++blocks;
                }
            }
        }
        CHECK(blocks > 0);
    }
}

TEST_CASE("on 3x3 each level loses less often than the one below") {
    int losses_below = 1500;
    for (int number = 1; number < Level::count; ++number) {
        const int losses = losses_on_3x3(Level(number), 1500, 26);
        CAPTURE(number);
        CHECK(losses < losses_below);
        losses_below = losses;
    }
    CHECK(losses_below > 0);
}

TEST_CASE("each of the quick levels beats the one below, but not every time") {
    const auto [variant, highest] =
        GENERATE(std::pair{vanishing_game, 10}, std::pair{ultimate_game, 5},
                 std::pair{classic(rules_of(15, 15, 5)), 6});
    for (int number = 2; number <= highest; ++number) {
        CAPTURE(to_string(variant.grid()), number);
        const int score = score_of_level(Level(number), Level(number - 1), variant, 60);
        CHECK(score >= 55);
        CHECK(score <= 95);
    }
}

TEST_CASE("the levels below 8 need no budget, and a seed repeats their games") {
    for (const Variant& variant : sample_variants()) {
        const auto game_from = [&](Level level, std::uint64_t seed) {
            const auto engine = ai::make_engine(variant.kind);
            ai::Random seeds(seed);
            AnyGame game(variant);
            while (!game.over() && game.moves().size() < 8)
                game.play(move_at(level, *engine, game, seeds));
            return game;
        };
        for (int number = 1; number < 8; ++number) {
            CHECK(ai::make_engine(variant.kind)->skill(variant, Level(number)).work == 0);
            CHECK(game_from(Level(number), 1) == game_from(Level(number), 1));
        }
        CHECK(game_from(Level(3), 1) != game_from(Level(3), 2));
    }
}

TEST_CASE("level 4 blocks on a large board whatever its seed") {
    const AnyGame game = game_after("a1 h8 b1 h9 c1 j8 d1", classic(rules_of(15, 15, 5)));
    const auto engine = ai::make_engine(game.kind());
    ai::Random seeds(1);
    for (int round = 0; round < 200; ++round)
        REQUIRE(move_at(levels::medium, *engine, game, seeds) == at("e1"));
}

}  // namespace tictactoe::test
