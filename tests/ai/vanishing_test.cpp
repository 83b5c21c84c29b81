#include <algorithm>
#include <deque>
#include <set>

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

struct PositionCounts {
    int positions = 0;
    int finished = 0;
    /// These two count unfinished positions, for the player to move.
    int won = 0;
    int lost = 0;
    int longest_win = 0;
};

/// Looks up every position that a game can reach. The last six moves are the whole position.
PositionCounts count_positions() {
    PositionCounts counts;
    std::set<std::string> seen;
    for (std::deque<AnyGame> queue{AnyGame(vanishing_game)}; !queue.empty(); queue.pop_front()) {
        const AnyGame& game = queue.front();
        ++counts.positions;
        if (game.over()) ++counts.finished;
        if (const int distance = ai::vanishing::Tablebase::get().moves_to_end(game).value_or(0)) {
            ++(distance % 2 == 1 ? counts.won : counts.lost);
            if (distance % 2 == 1) counts.longest_win = std::max(counts.longest_win, distance);
        }
        std::vector<Square> last = game.moves();
        if (last.size() > 5) last.erase(last.begin(), last.end() - 5);
        for (const Square move : game.legal_moves())
            if (seen.insert(to_string(last) + to_string(move)).second)
                queue.push_back(game.after(move));
    }
    return counts;
}

}  // namespace

TEST_CASE("the vanishing game's positions match the known figures") {
    const PositionCounts counts = count_positions();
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
