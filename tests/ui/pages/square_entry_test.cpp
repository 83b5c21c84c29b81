#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"
#include "support/strings/strings.hpp"

namespace tictactoe::test {
namespace {

using namespace std::chrono_literals;

const Variant nineteen = classic(rules_of(19, 19, 5));

}  // namespace

TEST_CASE("typing the name of any square of 19x19 plays it, at any speed and in either case") {
    const auto pause = GENERATE(0ms, 60'000ms);
    const bool in_capitals = GENERATE(false, true);
    MatchState start = after("j10", {nineteen});
    start.earlier = {2, 1, 0};
    for (const Square square : nineteen.grid().squares()) {
        const std::string name = to_string(square);
        CAPTURE(name, pause.count());
        ScreenFixture fixture(start);
        for (const char key : (in_capitals ? strings::capitalised(name) : name) + "\r") {
            fixture.type({&key, 1});
            fixture.wait(pause);
        }
        REQUIRE(to_string(fixture.game().moves()) == (name == "j10" ? name : "j10 " + name));
        REQUIRE(fixture.session.state().earlier == start.earlier);
        REQUIRE_FALSE(fixture.screen.quitting());
        REQUIRE_FALSE(fixture.session.status().coaching);
    }
}

TEST_CASE("a name that is unfinished, cancelled or off the board plays nothing") {
    const char* const keys = GENERATE("b\r", "8\r", "h20\r", "h0\r", "h100\r", "z5\r", "h8\x1b");
    CAPTURE(keys);
    ScreenFixture fixture(after("a1", {nineteen}));
    fixture.type(keys);
    CHECK(to_string(fixture.game().moves()) == "a1");
}

TEST_CASE("the cursor follows a name as it is typed and corrected") {
    ScreenFixture fixture(after("", {nineteen}));
    fixture.type("h12");
    CHECK_CONTAINS(fixture.cursor_line(), "12 · · · · · · ·[·]");
    CHECK_CONTAINS(fixture.picture(), "h12  Enter plays it.");
    fixture.type("\x7f");
    fixture.type("3 8c\r");
    CHECK(to_string(fixture.game().moves()) == "h13 c8");
}

TEST_CASE("R, N and Q are confirmed only on a board that has their column") {
    ScreenFixture large(after("a1", {nineteen}));
    large.type("r");
    CHECK_CONTAINS(large.picture(), "R again: Reset");
    large.type("\x1b");
    CHECK(large.game().moves().size() == 1);
    large.type(GENERATE("rr", "r\r", "NN"));
    CHECK(large.game().moves().empty());
    large.type("qq");
    CHECK(large.screen.quitting());

    ScreenFixture smaller(after("a1", {classic(rules_of(15, 15, 5))}));
    smaller.type("rq");
    CHECK(smaller.game().moves().empty());
    CHECK(smaller.screen.quitting());
}

TEST_CASE("a button needs no confirmation") {
    ScreenFixture fixture(after("a1", {nineteen}));
    fixture.click("Quit");
    CHECK(fixture.screen.quitting());
}

TEST_CASE("C acts by itself after a moment, or at the next key") {
    ScreenFixture fixture(after("", {nineteen}));
    fixture.type("c");
    CHECK_FALSE(fixture.session.status().coaching);
    REQUIRE(fixture.wake());
    fixture.wait(0ms);
    CHECK(fixture.session.status().coaching);
    fixture.type("cq1\r");
    CHECK_FALSE(fixture.session.status().coaching);
    CHECK(to_string(fixture.game().moves()) == "q1");
}

TEST_CASE("a name that is typed in a puzzle is its answer") {
    ScreenFixture fixture;
    fixture.screen.run({ui::open_training(
        fixture.screen.context(), Puzzles{.variant = classic(rules_of(15, 15, 5)), .seed = 2})});
    fixture.finish_thinking();
    const std::string name = GENERATE("m1", "a15");
    fixture.type(name + "\r");
    fixture.finish_thinking();
    REQUIRE(contains(fixture.picture(), "Wrong"));
    CHECK(fixture.frame().at(fixture.frame().cursor).glyph == "X");
    CHECK(fixture.frame().input_at(fixture.frame().cursor) == ui::Input{at(name)});
}

TEST_CASE("in Ultimate a typed name plays that square or none") {
    const MatchState start = after("e5 d4", {ultimate_game});
    for (const Square square : start.game.grid().squares()) {
        ScreenFixture fixture(start);
        fixture.type(to_string(square) + "\r");
        REQUIRE(fixture.game() ==
                (start.game.is_legal(square) ? start.game.after(square) : start.game));
    }
}

TEST_CASE("in Ultimate a digit that comes well after C still plays") {
    ScreenFixture fixture(after("e5 d4", {ultimate_game}));
    fixture.type("c");
    fixture.wait(3s);
    fixture.type("2");
    CHECK(to_string(fixture.game().moves()) == "e5 d4 b1");
    CHECK(fixture.session.status().coaching);
}

}  // namespace tictactoe::test
