#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"
#include "helpers/temp_folder.hpp"

namespace tictactoe::test {

TEST_CASE("the cursor starts each game in the centre and stops at the edges") {
    ScreenFixture fixture;
    fixture.type("\rhhhkkk LLLJJJ\r");
    CHECK(fixture.game() == game_after("b2 a1 c3"));
    fixture.type("R\r");
    CHECK(fixture.game() == game_after("b2"));
}

TEST_CASE("the digits shown are the digits that play") {
    ScreenFixture fixture({}, {20, 8}, ui::Charset::Unicode, Digits::Numpad);
    CHECK_CONTAINS(fixture.picture(), "\n 7 │ 8 │ 9 ");
    fixture.type("7");
    fixture.click("3");
    CHECK(fixture.game() == game_after("a1 c3"));
}

TEST_CASE("buttons do what their keys do") {
    ScreenFixture fixture(after("b2 a1"));
    fixture.click("Undo");
    CHECK(fixture.game() == game_after("b2"));
    fixture.click("Reset");
    CHECK(fixture.game() == AnyGame{});
    fixture.type("14253");
    fixture.click("Play again");
    CHECK(fixture.game() == AnyGame{});
    fixture.click("Quit");
    CHECK(fixture.screen.quitting());
}

TEST_CASE("keys that arrive after Q are not played") {
    ScreenFixture fixture;
    fixture.type("é5q1");
    CHECK(fixture.screen.quitting());
    CHECK(fixture.game() == game_after("b2"));
}

TEST_CASE("help takes the keys until it is closed") {
    ScreenFixture fixture({}, {20, 8});
    fixture.type("?5");
    CHECK_CONTAINS(fixture.picture(), "X and O take");
    fixture.type(std::string(200, 'j'));
    CHECK_CONTAINS(fixture.picture(), "repaint");
    fixture.type("k");
    CHECK_FALSE(contains(fixture.picture(), "repaint"));
    fixture.handle(ui::Key::Escape);
    fixture.handle(ui::Key::Escape);
    CHECK_CONTAINS(fixture.picture(), "X to move");
    CHECK_FALSE(fixture.screen.quitting());
    fixture.type("?q");
    CHECK(fixture.screen.quitting());
}

TEST_CASE("in a window that is too small only Q acts") {
    ScreenFixture fixture(after("b2"), GENERATE(ui::Size{19, 8}, ui::Size{20, 7}));
    fixture.type("1ru");
    CHECK_CONTAINS(fixture.picture(), "20x8");
    CHECK(fixture.game() == game_after("b2"));
    fixture.type("q");
    CHECK(fixture.screen.quitting());
}

TEST_CASE("a long message in a small window leaves the buttons in place") {
    ScreenFixture fixture(after(x_wins), {20, 8});
    fixture.type("9");
    CHECK_CONTAINS(fixture.picture(), " X │ X │ X ");
    CHECK_CONTAINS(fixture.picture(), "The game is over.");
    CHECK_CONTAINS(fixture.picture(), "reviews.");
    fixture.click("Reset");
    CHECK(fixture.game() == AnyGame{});
}

TEST_CASE("a review that is covered by the menu closes when the menu changes the game") {
    ScreenFixture fixture(after("h8 a1 i8", {classic(rules_of(15, 15, 5))}));
    fixture.type("v");
    fixture.finish_thinking();
    REQUIRE(contains(fixture.picture(), "Review"));
    fixture.window = {70, 14};
    fixture.type("m");
    fixture.choose("Game", "Vanishing");
    fixture.handle(ui::Key::Enter);
    CHECK_CONTAINS(fixture.picture(), "X to move");
    fixture.handle(ui::Key::Escape);
    CHECK(fixture.game() == AnyGame(vanishing_game));
}

TEST_CASE("a bot's failure is reported once the page that was covering the game is closed") {
    const TempFolder folder;
    const Bot bot{.command = "until [ -e go ]; do sleep 0.01; done; echo oops",
                  .folder = folder.path()};
    ScreenFixture fixture(after("", {.players = {.o = {.kind = bot}}}));
    fixture.type("5?");
    folder.write("go", "");
    fixture.finish_thinking();
    CHECK_CONTAINS(fixture.picture(), "repaint the screen");
    fixture.handle(ui::Key::Escape);
    CHECK_CONTAINS(fixture.picture(), "It answered: \"oops\"");
}

TEST_CASE("the offer to continue a match is a sentence of its own in every game") {
    const TempFolder folder;
    folder.write("a.txt", "tictactoe-match 1\nmoves b2\nend\n");
    const Variant variant =
        GENERATE(Variant{}, classic(rules_of(15, 15, 5)), vanishing_game, ultimate_game);
    const ScreenFixture fixture(after("", {variant}), {120, 40}, ui::Charset::Unicode,
                                Digits::ReadingOrder, History(folder.path(), false));
    CHECK_CONTAINS(fixture.picture(), ". P continues");
}

TEST_CASE("pages without the board work in a window that is too small for it") {
    ScreenFixture fixture(after("e5", {.variant = ultimate_game}));
    fixture.type("?");
    fixture.window = {40, 12};
    CHECK_CONTAINS(fixture.picture(), "Win three small boards");
    fixture.handle(ui::Key::Escape);
    CHECK_CONTAINS(fixture.picture(), "smaller boards.");
    fixture.type("m");
    fixture.choose("Game", "Vanishing");
    fixture.type("\r5");
    CHECK(fixture.game().kind() == GameKind::Vanishing);
    CHECK(fixture.game().moves() == std::vector{at("b2")});
}

}  // namespace tictactoe::test
