#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"

namespace tictactoe::test {

TEST_CASE("the cursor starts each game in the centre and stops at the edges") {
    Desk desk;
    desk.type("\rhhhkkk LLLJJJ\r");
    CHECK(desk.game() == game_after("b2 a1 c3"));
    desk.type("R\r");
    CHECK(desk.game() == game_after("b2"));
}

TEST_CASE("the digits shown are the digits that play") {
    Desk desk({}, {20, 8}, Charset::Unicode, Digits::Numpad);
    CHECK_CONTAINS(desk.picture(), "\n 7 │ 8 │ 9 ");
    desk.type("7");
    desk.click("3");
    CHECK(desk.game() == game_after("a1 c3"));
}

TEST_CASE("buttons do what their keys do") {
    Desk desk(after("b2 a1"));
    desk.click("Undo");
    CHECK(desk.game() == game_after("b2"));
    desk.click("Reset");
    CHECK(desk.game() == AnyGame{});
    desk.type("14253");
    desk.click("New match");
    CHECK_CONTAINS(desk.picture(), "U brings back");
    desk.click("Quit");
    CHECK(desk.screen.quitting());
}

TEST_CASE("keys that arrive behind Q are not played") {
    Desk desk;
    desk.type("é5q1");
    CHECK(desk.screen.quitting());
    CHECK(desk.game() == game_after("b2"));
}

TEST_CASE("help takes the keys until it is closed") {
    Desk desk({}, {20, 8});
    desk.type("?5");
    CHECK_CONTAINS(desk.picture(), "Arrows");
    desk.type(std::string(200, 'j'));
    CHECK_CONTAINS(desk.picture(), "draw.");
    desk.type("k");
    CHECK_FALSE(contains(desk.picture(), "draw."));
    desk.type("\x1b");
    desk.type("\x1b");
    CHECK_CONTAINS(desk.picture(), "X to move");
    CHECK_FALSE(desk.screen.quitting());
    desk.type("?q");
    CHECK(desk.screen.quitting());
}

TEST_CASE("in a window that is too small only Q acts") {
    Desk desk(after("b2"), GENERATE(tui::Size{19, 8}, tui::Size{20, 7}));
    desk.type("1ru");
    CHECK_CONTAINS(desk.picture(), "20x8");
    CHECK(desk.game() == game_after("b2"));
    desk.type("q");
    CHECK(desk.screen.quitting());
}

TEST_CASE("a button that a message covers cannot be clicked") {
    Desk desk(after(x_wins), {20, 8});
    desk.type("9");
    CHECK_CONTAINS(desk.picture(), "plays again.");
    for (int x = 0; x < 20; ++x) CHECK_FALSE(desk.frame().gesture_at({x, 7}));
}

TEST_CASE("pages without the board work in a window that is too small for it") {
    Desk desk(after("e5", {.variant = {GameKind::Ultimate, *fixed_rules(GameKind::Ultimate)}}));
    desk.type("?");
    desk.window = {40, 12};
    CHECK_CONTAINS(desk.picture(), "Win three small boards");
    desk.type("\x1b");
    CHECK_CONTAINS(desk.picture(), "smaller boards.");
    desk.type("m");
    desk.choose("Game", "Vanishing");
    desk.type("\r5");
    CHECK(desk.game().kind() == GameKind::Vanishing);
    CHECK(desk.game().moves() == std::vector{at("b2")});
}

}  // namespace tictactoe::test
