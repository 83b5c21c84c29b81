#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"

namespace tictactoe::test {
namespace {

/// Delivers a tip whose variation is these moves.
void give_tip(ScreenFixture& fixture, const std::vector<std::string>& moves) {
    ai::Tip tip{.move = at(moves.front()), .reason = ai::Tip::Reason::ForcesWin};
    for (const std::string& move : moves) tip.principal_variation.push_back(at(move));
    fixture.handle(ui::Key::Escape);
    fixture.screen.on_events({{tip, fixture.session.state()}});
}

}  // namespace

TEST_CASE("a tip is played out one move at a time, and then the screen sleeps") {
    ScreenFixture fixture(after("b2 b1"));
    CHECK_FALSE(fixture.wake());
    give_tip(fixture, {"a1", "c3", "a3"});
    const std::string real = fixture.picture();
    CHECK_FALSE(contains(real, "1st"));
    for (const std::string step : {"1", "2", "3"}) {
        REQUIRE(fixture.wake());
        CHECK_CONTAINS(fixture.picture(), "What could follow: " + step + " of 3");
        CHECK(contains(fixture.picture(), "3rd") == (step == "3"));
        CHECK(fixture.game() == game_after("b2 b1"));
    }
    REQUIRE(fixture.wake());
    CHECK(fixture.picture() == real);
    CHECK_FALSE(fixture.wake());
}

TEST_CASE("a key during a play-out acts on the real position") {
    ScreenFixture fixture(after("b2 b1"));
    give_tip(fixture, {"a1", "c3", "a3"});
    REQUIRE(fixture.wake());
    REQUIRE(fixture.wake());
    const auto [keys, moves] =
        GENERATE(std::pair{"\r", "b2 b1 a1"}, std::pair{"9", "b2 b1 c3"}, std::pair{"l", "b2 b1"});
    fixture.type(keys);
    CHECK(fixture.game() == game_after(moves));
    CHECK_FALSE(contains(fixture.picture(), "1st"));
    CHECK_FALSE(fixture.wake());
}

TEST_CASE("marks vanish in a play-out, and their squares can be played again") {
    ScreenFixture fixture(after("a1 b1 c1 b2 b3 a3", {.variant = vanishing_game}), {40, 11},
                          ui::Charset::Ascii);
    give_tip(fixture, {"a2", "a1"});
    REQUIRE(fixture.wake());
    REQUIRE(fixture.wake());
    CHECK(fixture.picture() == R"(
Tic-tac-toe   What could follow: 2 of 2
         o2| 2 | x    X               0
        ---+---+---   O               0
        [x]| o | 6    Draws           0
        ---+---+---
         O | X | 9    x1  imagined
         X to move
Play the middle left. Then you can force
         a win, whatever O does.

[R Reset]  [M Menu]  [? Help]  [Q Quit]
)");
}

TEST_CASE("a play-out wins Ultimate's small boards and sends to the next") {
    ScreenFixture fixture(after("d4 b2 f4 h2", {.variant = ultimate_game}), {80, 24},
                          ui::Charset::Ascii);
    give_tip(fixture, {"e4", "d1"});
    REQUIRE(fixture.wake());
    REQUIRE(fixture.wake());
    CHECK(fixture.picture() == R"(
  Tic-tac-toe              What could follow: 2 of 2

                      +---------+|           |               X               0
                      | .  .  . ||  o  .  .  |  .  .  .      O               0
                      | .  O  . ||  .  .  .  |  .  O  .      Draws           0
                      | .  .  . ||  .  .  .  |  .  .  .
                      +---------+|           |               x o imagined
                      -----------+-----------+-----------
                                 |           |
                        .  .  .  |  ::[ ]::  |  .  .  .
                        .  .  .  |    :::    |  .  .  .
                        .  .  .  |  ::   ::  |  .  .  .
                                 |           |
                      -----------+-----------+-----------
                                 |           |
                        .  .  .  |  .  .  .  |  .  .  .
                        .  .  .  |  .  .  .  |  .  .  .
                        .  .  .  |  .  .  .  |  .  .  .
                                 |           |

                                   X to move
           Play square 2. Then you can force a win, whatever O does.

           [R Reset]  [U Undo]  [T Tip]  [M Menu]  [? Help]  [Q Quit]
)");
}

TEST_CASE("the legend lists only the symbols that are on the board") {
    ScreenFixture fixture(after("b2"), {40, 11});
    CHECK_FALSE(contains(fixture.picture(), "draws"));
    fixture.type("c");
    fixture.window = {40, 14};
    CHECK_CONTAINS(fixture.picture(), "D draws");
    CHECK_FALSE(contains(fixture.picture(), "wins"));

    ScreenFixture large(after("h8 h9 i8 i9 j8 g8 k8", {.variant = classic(rules_of(15, 15, 5))}));
    CHECK_FALSE(contains(large.picture(), "threat"));
    large.type("t");
    large.finish_thinking();
    CHECK_CONTAINS(large.picture(), "! X's threat");
    CHECK_FALSE(contains(large.picture(), "can fork"));
}

}  // namespace tictactoe::test
