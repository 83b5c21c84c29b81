#include "ai/coach/tip.hpp"

#include "helpers/catch.hpp"
#include "helpers/games.hpp"

namespace tictactoe::test {
namespace {

ai::Tip::Reason reason_for_tip(const AnyGame& game) {
    ai::Budget budget;
    return ai::tip(*ai::make_engine(game.kind()), game, budget).reason;
}

}  // namespace

TEST_CASE("in vanishing, a tip says to block only while the opponent has a move left") {
    // The first moves repeat every eight, so these two games reach the same position.
    const std::string ending = "a1 b2 b1";
    const AnyGame move_92 = game_after(circling(88) + ending, vanishing_game);
    const AnyGame move_100 = game_after(circling(96) + ending, vanishing_game);
    CHECK(reason_for_tip(move_92) == ai::Tip::Reason::Blocks);
    CHECK(reason_for_tip(move_100) == ai::Tip::Reason::IsSafe);
    CHECK(ai::make_engine(GameKind::Vanishing)->tactics(move_100).threats.empty());
}

TEST_CASE("in vanishing, a threat counts if it can be played as move 100") {
    const AnyGame move_99 = game_after(circling(96) + "b1 b2", vanishing_game);
    CHECK(reason_for_tip(move_99) == ai::Tip::Reason::Blocks);
    CHECK(reason_for_tip(move_99.after(at("a2"))) == ai::Tip::Reason::Wins);
}

TEST_CASE("a tip does not call the last free square a block") {
    // O has a2 and b2, but X fills the board by playing c2.
    CHECK(reason_for_tip(game_after("a1 b2 b1 c1 a3 a2 b3 c3")) == ai::Tip::Reason::IsSafe);
    CHECK(reason_for_tip(game_after("a1 b2 b1 c1 a3 a2")) == ai::Tip::Reason::Blocks);
}

}  // namespace tictactoe::test
