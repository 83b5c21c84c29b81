#include "ai/coach/review.hpp"

#include <algorithm>
#include <random>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"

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

TEST_CASE("a review of a drawn game notes the chances that were thrown away") {
    std::mt19937 random(25);
    AnyGame game(ultimate_game);
    while (!game.over() || game.winner()) {
        if (game.over()) game = AnyGame(ultimate_game);
        game.play(random_move(game, random));
    }
    const ai::Review review = quick_review(game);
    CHECK(review.mistakes.size() == 3);
    CHECK(review.expected_scores.back() == ai::full_score / 2);
    CHECK(std::ranges::none_of(review.mistakes, &ai::Mistake::is_turning_point));
}

}  // namespace tictactoe::test
