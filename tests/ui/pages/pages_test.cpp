#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"

namespace tictactoe::test {

TEST_CASE("a tip selects its square") {
    Desk desk(after("a1 b1 b2"));
    desk.type("t");
    CHECK_CONTAINS(desk.picture(), "X has two in a row. Block the bottom right.");
    CHECK_CONTAINS(desk.picture(), "X threat");
    desk.type("\r");
    CHECK(desk.game().moves().back() == at("c3"));
}

TEST_CASE("the coach labels every position until it is turned off") {
    Desk desk(after("b2"), {20, 8});
    desk.type("c");
    CHECK_CONTAINS(desk.picture(), "\n D │ L │ D ");
    desk.type("2");
    CHECK_CONTAINS(desk.picture(), "\n W │ D │ W\n");
    desk.window = {80, 24};
    CHECK_CONTAINS(desk.picture(), "win    │   draw    │    win");
    desk.type("c");
    CHECK_FALSE(contains(desk.picture(), "win"));
}

TEST_CASE("the review opens on the first mistake and Enter retries it") {
    Desk desk(after("b2 b1 b3 a2"));
    desk.type("v");
    CHECK_CONTAINS(desk.picture(),
                   "Move 2: O played the top middle. That lets X set up two threats");
    CHECK_CONTAINS(desk.picture(), "1st");
    CHECK_FALSE(contains(desk.picture(), "Better"));
    desk.type("t");
    CHECK_CONTAINS(desk.picture(), "Better was the top left");
    CHECK_CONTAINS(desk.picture(), "7     │     8     │     9");
    desk.type("hh");
    CHECK_CONTAINS(desk.picture(), "Move 1 of 4");
    CHECK_CONTAINS(desk.picture(), "No mistake was found in this move.");
    desk.type("vv");
    CHECK_CONTAINS(desk.picture(), "Move 3: X played the bottom middle. That misses a way");
    SECTION("Esc") {
        desk.type("\x1b");
        CHECK(desk.game() == game_after("b2 b1 b3 a2"));
        CHECK_CONTAINS(desk.picture(), "X to move");
    }
    SECTION("Enter") {
        desk.type("\r");
        CHECK(desk.game() == game_after("b2 b1"));
        CHECK_CONTAINS(desk.picture(), "X to move");
    }
}

TEST_CASE("a retry keeps the answer back, and says whether the new move is right") {
    Desk desk(after("b2 b1 a1", {.players = {.x = {.occupant = Computer{Level::Hard}}}}));
    desk.type("cv\r");
    CHECK_CONTAINS(desk.picture(), "Try again from here.");
    CHECK_FALSE(contains(desk.picture(), "lose"));
    desk.type("4");
    CHECK_CONTAINS(desk.picture(), "Not that one. That lets X set up two threats at once.");
    desk.type("u1");
    CHECK_CONTAINS(desk.picture(), "Right!");
    CHECK(desk.game().moves().size() == 3);
}

TEST_CASE("ghost marks, threats and forks read in the smallest cells") {
    Desk ghosts(after("b2 b1"), {20, 12});
    ghosts.type("v");
    CHECK_CONTAINS(ghosts.picture(), " x1│");
    CHECK_CONTAINS(ghosts.picture(), "│ o2");

    Desk large(after("h8 h9 i8 i9 j8", {.variant = classic(rules_of(15, 15, 5))}));
    large.type("c");
    large.finish_thinking();
    CHECK_CONTAINS(large.picture(), " + ");
    large.type(":g8\r:k8\r");
    large.finish_thinking();
    CHECK_CONTAINS(large.picture(), "X[X]! ·");
    CHECK_CONTAINS(large.picture(), "X has a threat at l8.");
}

TEST_CASE("the review offers no retry where there is nothing to go back to") {
    Desk desk(after("b2", {.players = {.x = {.occupant = Computer{Level::Hard}}}}));
    desk.type("v");
    CHECK_CONTAINS(desk.picture(), "Move 1 of 1");
    CHECK_FALSE(contains(desk.picture(), "Retry"));
    desk.type("\r");
    CHECK_CONTAINS(desk.picture(), "O to move");
    CHECK_FALSE(contains(desk.picture(), "nothing to undo"));
}

TEST_CASE("the prompt opens any lesson") {
    Desk desk(after("b2"));
    desk.type(":learn 3\r");
    CHECK_CONTAINS(desk.picture(), "[3 Make a fork]");
}

TEST_CASE("a faultless game has no mistakes") {
    Desk desk(after("b2 a1"));
    desk.type("v");
    CHECK_CONTAINS(desk.picture(), "No mistakes.");
}

TEST_CASE("closing the menu unchanged, or with Esc, leaves the game as it was") {
    Desk desk(after("b2 a1"));
    desk.type(GENERATE("mlh\r", "mlhm", "ml\x1b"));
    CHECK(desk.session.state() == after("b2 a1"));
    CHECK_CONTAINS(desk.picture(), "X to move");
}

TEST_CASE("a change in the menu starts a new match that undo takes back") {
    Desk desk(after("b2 a1"));
    SECTION("by keys") {
        desk.type("m");
        desk.choose("O plays", "Hard");
        desk.choose("Opener", "O");
        desk.type("\r");
    }
    SECTION("by mouse") {
        desk.click("Menu");
        desk.click("Hard");
        desk.click("Done");
    }
    SECTION("by mouse in a narrow window") {
        desk.window = {20, 8};
        desk.type("m");
        desk.click("‹");
        desk.click("Done");
        desk.window = {80, 24};
    }
    CHECK(desk.game().moves().size() == 1);  // Hard has opened.
    CHECK_CONTAINS(desk.picture(), "  Hard");
    CHECK_CONTAINS(desk.picture(), "U brings back");
    desk.type("u");
    CHECK(desk.session.state() == after("b2 a1"));
}

TEST_CASE("no trace of X's pick shows before O's") {
    const tui::Size window = GENERATE(tui::Size{80, 24}, tui::Size{40, 12}, tui::Size{20, 8});
    const auto after_keys = [&](const char* keys) {
        Desk desk(new_match({.first = First::Toss}), window);
        desk.type(keys);
        CHECK_CONTAINS(desk.picture(), "O to pick");
        return desk.frame();
    };
    const tui::Frame rock = after_keys("1");
    for (const tui::Frame& other : {after_keys("2"), after_keys("ll\r3")}) {
        CHECK(picture(other) == picture(rock));
        CHECK(other.cursor == rock.cursor);
        for (int y = 0; y < window.height; ++y)
            for (int x = 0; x < window.width; ++x)
                REQUIRE(other.at({x, y}).style == rock.at({x, y}).style);
    }
}

TEST_CASE("against the computer a round's result stays on the screen") {
    const Player computer = GENERATE(Player::X, Player::O);
    Setup setup{.first = First::Toss};
    setup.players[computer].occupant = Computer{Level::Easy};
    Desk desk(new_match(setup));
    desk.type("l\r");
    CHECK_CONTAINS(desk.picture(), "paper");
    for (int round = 0; round < 50 && desk.session.state().toss; ++round) desk.click("Scissors");
    CHECK_CONTAINS(desk.picture(), "scissors");
    CHECK_CONTAINS(desk.picture(), " opens.");
}

TEST_CASE("every page keeps its way out in any window") {
    const std::string keys = GENERATE("?", "m", "v", "p", "mjlll\r\x1b", ":learn\r", ":learn\r\r");
    Desk desk(after("b2 b1 b3 a2"));
    desk.type(keys);
    for (const int width : {20, 21, 37, 38, 40, 60, 80, 200}) {
        for (const int height : {8, 9, 10, 12, 17, 18, 24, 60}) {
            desk.window = {width, height};
            const std::string shown = desk.picture();
            CAPTURE(shown);
            // In the smallest windows the review's sentence takes the buttons' row.
            REQUIRE((contains(shown, "Esc") || contains(shown, "Done") || contains(shown, "Quit") ||
                     (keys == "v" && contains(shown, "once."))));
        }
    }
}

TEST_CASE("the menu says what a small window leaves out") {
    Desk desk({}, {40, 12});
    desk.type("m");
    CHECK_CONTAINS(desk.picture(), "more ▼");
    desk.choose("Game", "Vanishing");
    CHECK_CONTAINS(desk.picture(), "a larger window has more");
    desk.window = {80, 24};
    CHECK_FALSE(contains(desk.picture(), "more"));
}

TEST_CASE("the help scrolls by the page, and to either end") {
    Desk desk({}, {80, 14});
    desk.type("?");
    const std::string top = desk.picture();
    desk.type(GENERATE("\x1b[6~", "\x1b[F"));
    CHECK_CONTAINS(desk.picture(), "A full board");
    desk.type(GENERATE("\x1b[5~", "\x1b[H"));
    CHECK(desk.picture() == top);
}

TEST_CASE("a long note on the turning point gives way to the buttons") {
    Desk desk(after("a1 a2 b1 b2 c3 a3 c1 c2", {.variant = {GameKind::Vanishing}}));
    desk.type("v");
    CHECK_CONTAINS(desk.picture(), "turning point");
    desk.window = {40, 12};
    CHECK_CONTAINS(desk.picture(), "Move ");
    CHECK_CONTAINS(desk.picture(), "Retry");
}

TEST_CASE("retrying a finished game says what becomes of its result") {
    Desk desk(after("a1 a2 b1 b2 c1"));
    desk.type("v\r");
    CHECK(desk.session.state().score() == Score{});
    CHECK_CONTAINS(desk.picture(), "The old result is off the score.");
}

TEST_CASE("in a lost game the coach still shows what there is to block") {
    Desk desk(after("b2 b1 a1"));
    desk.type("c");
    CHECK_CONTAINS(desk.picture(), "X threat");
}

}  // namespace tictactoe::test
