#include <algorithm>

#include "ai/engine.hpp"
#include "ai/vanishing/tablebase.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"

namespace tictactoe::test {
namespace {

/// Returns whether the player to move can force a win within this many moves. It uses only the
/// rules class.
bool wins_within(const AnyGame& game, int moves) {
    return moves > 0 && std::ranges::any_of(game.legal_moves(), [&](Square move) {
               const AnyGame next = game.after(move);
               if (next.over()) return next.winner().has_value();
               return std::ranges::all_of(next.legal_moves(), [&](Square reply) {
                   return wins_within(next.after(reply), moves - 2);
               });
           });
}

}  // namespace

TEST_CASE("the vanishing game's positions match the known figures") {
    const auto counts = ai::vanishing::Tablebase::get().count_positions();
    CHECK(counts.positions == 73'450);
    CHECK(counts.finished == 6'768);
    CHECK(counts.won == 45'709);
    CHECK(counts.lost == 13'388);
    CHECK(counts.longest_win == 17);
}

TEST_CASE("hard wins the vanishing game from an edge on move 13") {
    const auto engine = ai::make_engine(GameKind::Vanishing);
    ai::Budget budget;
    AnyGame game(vanishing_game);
    while (!game.over())
        game.play(engine->choose_move(game, levels::hard, ai::Random(game.moves().size()), budget));
    CHECK(game.winner() == Player::X);
    CHECK(game.moves().size() == 13);
    CHECK(place_of(game.moves().front()) % 2 == 1);
}

TEST_CASE("short vanishing wins agree with a plain search, up to the limit on moves") {
    const auto engine = ai::make_engine(GameKind::Vanishing);
    ai::Budget budget;
    std::mt19937 random(3);
    int wins = 0;
    for (int round = 0; round < 150; ++round) {
        AnyGame game = game_after(circling(round % 2 == 0 ? 0 : 92), vanishing_game);
        for (auto count = 3 + random() % 5; count > 0 && !game.over(); --count)
            game.play(random_move(game, random));
        if (game.over()) continue;
        const ai::Rating best = engine->best_move(game, budget);
        for (const int moves : {1, 3, 5})
            REQUIRE((best.value == ai::Value::Win && best.length <= moves) ==
                    wins_within(game, moves));
        wins += best.value == ai::Value::Win ? 1 : 0;
    }
    CHECK(wins > 30);
}

}  // namespace tictactoe::test
