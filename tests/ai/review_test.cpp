#include "ai/coach/review.hpp"

#include <algorithm>
#include <random>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/plain_search.hpp"
#include "rules/per_player.hpp"

namespace tictactoe::test {
namespace {

constexpr std::int64_t work_for_a_move = ai::Budget::second / 2000;

ai::Estimate estimate_with(std::int64_t work, ai::Engine& engine, const AnyGame& game) {
    ai::Budget budget(work);
    return engine.estimate(game, budget);
}

void play_well(ai::Engine& engine, AnyGame& game, std::size_t length) {
    while (!game.over() && game.moves().size() < length)
        game.play(estimate_with(work_for_a_move, engine, game).move);
}

/// Returns a game of good moves, except for a random one at `index`. Returns nothing unless that
/// move lowers its player's expected score by 30 points, and the player goes on to lose.
std::optional<AnyGame> game_with_blunder(ai::Engine& engine, Variant variant, std::size_t index,
                                         std::mt19937& random) {
    AnyGame game(variant);
    game.play(random_move(game, random));
    play_well(engine, game, index);
    if (game.over()) return std::nullopt;
    const int before = estimate_with(4 * work_for_a_move, engine, game).expected_score;
    game.play(random_move(game, random));
    if (game.over()) return std::nullopt;
    const int after =
        ai::full_score - estimate_with(4 * work_for_a_move, engine, game).expected_score;
    if (before - after < ai::full_score * 30 / 100) return std::nullopt;
    play_well(engine, game, 225);
    if (game.winner() != opponent(game.mover(index))) return std::nullopt;
    return game;
}

bool plainly_wins_with(const AnyGame& game, Square move, int moves) {
    return game.kind() == GameKind::Ultimate ? plainly_wins(game, move, moves)
                                             : PlainBoard(game).wins(move, moves);
}

/// Returns a game that X wins against a beginner, and the index of a move at which X passed up a
/// win in this many moves.
std::pair<AnyGame, std::size_t> game_with_missed_win(ai::Engine& engine, Variant variant, int moves,
                                                     std::mt19937& random) {
    while (true) {
        AnyGame game(variant);
        std::optional<std::size_t> planted;
        while (!game.over()) {
            ai::Budget budget(ai::Budget::unlimited);
            const Level level(game.turn() == Player::X ? 5 : 2);
            Square move = engine.choose_move(game, level, ai::Random(random()), budget);
            if (!planted && game.turn() == Player::X &&
                ai::quickest_win(moves, engine, game, budget) == moves) {
                move = random_move(game, random);
                if (!plainly_wins_with(game, move, moves)) planted = game.moves().size();
            }
            game.play(move);
        }
        if (planted && game.winner() == Player::X) return {game, *planted};
    }
}

ai::Review quick_review(const AnyGame& game) {
    ai::Budget budget(ai::Budget::second / 25);
    return ai::review(*ai::make_engine(game.kind()), game, budget);
}

}  // namespace

TEST_CASE("a review names a random move that was planted among good ones") {
    for (const Variant variant : {classic(rules_of(15, 15, 5)), ultimate_game}) {
        std::mt19937 random(25);
        const auto engine = ai::make_engine(variant.kind);
        int named = 0;
        for (int games = 0; games < 10;) {
            const std::size_t index =
                variant.kind == GameKind::Ultimate ? 24 + random() % 16 : 3 + random() % 8;
            const std::optional<AnyGame> game = game_with_blunder(*engine, variant, index, random);
            if (!game) continue;
            ++games;
            named += static_cast<int>(
                std::ranges::count(quick_review(*game).mistakes, index, &ai::Mistake::index));
        }
        CAPTURE(to_string(AnyGame(variant).grid()));
        CHECK(named >= 9);
    }
}

TEST_CASE(
    "a review notes every missed win in up to three moves, though the player went on to win") {
    const Variant variant = GENERATE(as<Variant>{}, classic(rules_of(15, 15, 5)), ultimate_game);
    std::mt19937 random(25);
    const auto engine = ai::make_engine(variant.kind);
    for (int number = 0; number < 100; ++number) {
        const int moves = 1 + number % 3;
        const auto [game, index] = game_with_missed_win(*engine, variant, moves, random);
        CAPTURE(to_string(game.moves()), index, moves);
        ai::Budget for_tip;
        const AnyGame position = game.rewound(index);
        REQUIRE(engine->move_wins_within(moves, ai::tip(*engine, position, for_tip).move, position,
                                         for_tip));
        ai::Budget budget(ai::Budget::second / 1000);
        const ai::Review review = ai::review(*engine, game, budget, Player::X);
        const auto note = std::ranges::find(review.mistakes, index, &ai::Mistake::index);
        REQUIRE(note != review.mistakes.end());
        REQUIRE(note->kind == ai::Mistake::Kind::MissedWin);
        REQUIRE(note->moves_to_win() == moves);
        REQUIRE(plainly_wins_with(game.rewound(index), note->better.move, moves));
    }
}

TEST_CASE("the student's mistakes come before larger ones by their opponent") {
    std::mt19937 random(25);
    AnyGame game(ultimate_game);
    while (!game.over()) game.play(random_move(game, random));
    for (const Player student : both_players) {
        ai::Budget budget(ai::Budget::second / 25);
        const ai::Review review = ai::review(*ai::make_engine(game.kind()), game, budget, student);
        CHECK(review.mistakes.size() >= 3);
        for (const ai::Mistake& mistake : review.mistakes)
            CHECK(game.mover(mistake.index) == student);
    }
}

TEST_CASE("a review reports its scores from the end of the game to the start") {
    const AnyGame game = game_after("e5 d4 a1", ultimate_game);
    std::vector<std::size_t> unjudged;
    ai::Budget budget(ai::Budget::second / 100);
    const ai::Review review = ai::review(
        *ai::make_engine(game.kind()), game, budget, std::nullopt,
        [&](const ai::Review& partial) { unjudged.push_back(partial.unjudged.value()); });
    unjudged.resize(5);
    CHECK(unjudged == std::vector<std::size_t>{4, 3, 2, 1, 0});
    CHECK(review.is_finished());
}

TEST_CASE("a review of a drawn game notes the chances that were thrown away") {
    std::mt19937 random(25);
    AnyGame game(ultimate_game);
    while (!game.over() || game.winner()) {
        if (game.over()) game = AnyGame(ultimate_game);
        game.play(random_move(game, random));
    }
    const ai::Review review = quick_review(game);
    CHECK(std::ranges::count_if(review.mistakes, [](const ai::Mistake& each) {
              return each.kind != ai::Mistake::Kind::MissedWin;
          }) == 3);
    CHECK(review.expected_scores.back() == ai::full_score / 2);
    CHECK(std::ranges::none_of(review.mistakes, &ai::Mistake::is_turning_point));
}

}  // namespace tictactoe::test
