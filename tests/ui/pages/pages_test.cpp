#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"

namespace tictactoe::test {

TEST_CASE("a tip selects its square") {
    ScreenFixture fixture(after("a1 b1 b2"));
    fixture.type("t");
    CHECK_CONTAINS(fixture.picture(), "X has two in a row. Block the bottom right.");
    CHECK_CONTAINS(fixture.picture(), "X threat");
    fixture.handle(ui::Key::Enter);
    CHECK(fixture.game().moves().back() == at("c3"));
}

TEST_CASE("the coach labels every position until it is turned off") {
    ScreenFixture fixture(after("b2"), {20, 8});
    fixture.type("c");
    CHECK_CONTAINS(fixture.picture(), "\n D │ L │ D ");
    fixture.type("2");
    CHECK_CONTAINS(fixture.picture(), "\n W │ D │ W\n");
    fixture.window = {80, 24};
    CHECK_CONTAINS(fixture.picture(), "win    │   draw    │    win");
    fixture.type("c");
    CHECK_FALSE(contains(fixture.picture(), "win"));
}

TEST_CASE("the review opens on the first mistake and Enter retries it") {
    ScreenFixture fixture(after("b2 b1 b3 a2"));
    fixture.type("v");
    CHECK_CONTAINS(fixture.picture(),
                   "Move 2: O played the top middle. That lets X set up two threats");
    REQUIRE(fixture.wake());
    CHECK_CONTAINS(fixture.picture(), "1st");
    CHECK_FALSE(contains(fixture.picture(), "Better"));
    fixture.type("t");
    CHECK_CONTAINS(fixture.picture(), "Better was the top left");
    CHECK_CONTAINS(fixture.picture(), "7     │     8     │     9");
    fixture.type("hh");
    CHECK_CONTAINS(fixture.picture(), "Move 1 of 4");
    CHECK_CONTAINS(fixture.picture(), "No mistake was found in this move.");
    fixture.type("vv");
    CHECK_CONTAINS(fixture.picture(),
                   "Move 3: X played the bottom middle. That misses a win in three moves.");
    SECTION("Esc") {
        fixture.handle(ui::Key::Escape);
        CHECK(fixture.game() == game_after("b2 b1 b3 a2"));
        CHECK_CONTAINS(fixture.picture(), "X to move");
    }
    SECTION("Enter") {
        fixture.handle(ui::Key::Enter);
        CHECK(fixture.game() == game_after("b2 b1"));
        CHECK_CONTAINS(fixture.picture(), "X to move");
    }
}

TEST_CASE("a retry does not reveal the answer, and says whether the new move is right") {
    ScreenFixture fixture(after("b2 b1 a1", {.players = {.x = {.kind = Computer{levels::hard}}}}));
    fixture.type("cv\r");
    CHECK_CONTAINS(fixture.picture(), "Try again from here.");
    CHECK_FALSE(contains(fixture.picture(), "lose"));
    fixture.type("4");
    CHECK_CONTAINS(fixture.picture(),
                   "Not that one. That lets Computer set up two threats at once.");
    fixture.type("u1");
    CHECK_CONTAINS(fixture.picture(), "Right!");
    CHECK(fixture.game().moves().size() == 3);
}

TEST_CASE("imagined marks, threats and forks are readable in the smallest cells") {
    ScreenFixture small(after("b2 b1"), {20, 12});
    small.type("v");
    REQUIRE(small.wake());
    CHECK_CONTAINS(small.picture(), " x1│");
    REQUIRE(small.wake());
    CHECK_CONTAINS(small.picture(), "│ o2");

    ScreenFixture large(after("h8 h9 i8 i9 j8", {.variant = classic(rules_of(15, 15, 5))}));
    large.type("c");
    large.wait(ui::SquareEntry::delay);
    large.finish_thinking();
    CHECK_CONTAINS(large.picture(), " + ");
    large.type(":g8\r:k8\r");
    large.finish_thinking();
    CHECK_CONTAINS(large.picture(), "X[X]! ·");
    CHECK_CONTAINS(large.picture(), "X has a threat at l8.");
}

TEST_CASE("the review offers no retry where there is nothing to go back to") {
    ScreenFixture fixture(after("b2", {.players = {.x = {.kind = Computer{levels::hard}}}}));
    fixture.type("v");
    CHECK_CONTAINS(fixture.picture(), "Move 1 of 1");
    CHECK_FALSE(contains(fixture.picture(), "Retry"));
    fixture.handle(ui::Key::Enter);
    CHECK_CONTAINS(fixture.picture(), "Your move (O)");
    CHECK_FALSE(contains(fixture.picture(), "nothing to undo"));
}

TEST_CASE("the prompt opens any lesson") {
    ScreenFixture fixture(after("b2"));
    fixture.type(":learn 3\r");
    CHECK_CONTAINS(fixture.picture(), "[3 Make a fork]");
}

TEST_CASE("a faultless game has no mistakes") {
    ScreenFixture fixture(after("b2 a1"));
    fixture.type("v");
    CHECK_CONTAINS(fixture.picture(), "No mistakes.");
}

TEST_CASE("closing the menu unchanged, or with Esc, leaves the game as it was") {
    ScreenFixture fixture(after("b2 a1"));
    fixture.type("m");
    fixture.handle(ui::Key::Right);
    SECTION("the change is reversed, and Enter closes the menu") {
        fixture.handle(ui::Key::Left);
        fixture.handle(ui::Key::Enter);
    }
    SECTION("the change is reversed, and Space closes the menu") {
        fixture.handle(ui::Key::Left);
        fixture.type(" ");
    }
    SECTION("Esc discards the change") {
        fixture.handle(ui::Key::Escape);
    }
    CHECK(fixture.session.state() == after("b2 a1"));
    CHECK_CONTAINS(fixture.picture(), "X to move");
}

TEST_CASE("a change in the menu starts a new match that undo takes back") {
    ScreenFixture fixture(after("b2 a1"));
    SECTION("by keys") {
        fixture.type("m");
        fixture.choose("O plays", "Computer");
        fixture.choose("Level", "10");
        CHECK_CONTAINS(fixture.picture(), "Never loses, and sets traps.");
        fixture.choose("Opener", "O");
        fixture.handle(ui::Key::Enter);
    }
    SECTION("by mouse") {
        fixture.click("Menu");
        fixture.click("Computer");
        fixture.click("10");
        fixture.click("Done");
    }
    SECTION("by mouse in a narrow window") {
        fixture.window = {20, 8};
        fixture.type("m");
        fixture.click("‹");
        fixture.click("‹Auto");
        fixture.click("Done");
        fixture.window = {80, 24};
    }
    CHECK(fixture.game().moves().size() == 1);  // Hard has opened.
    CHECK_CONTAINS(fixture.picture(), "Level 10");
    CHECK_CONTAINS(fixture.picture(), "U brings back");
    fixture.type("u");
    CHECK(fixture.session.state() == after("b2 a1"));
}

TEST_CASE("no trace of X's pick shows before O's") {
    const ui::Size window = GENERATE(ui::Size{80, 24}, ui::Size{40, 12}, ui::Size{20, 8});
    const auto after_keys = [&](const char* keys) {
        ScreenFixture fixture(new_match({.first = First::Toss}), window);
        fixture.type(keys);
        CHECK_CONTAINS(fixture.picture(), "O to pick");
        return fixture.frame();
    };
    const ui::Frame rock = after_keys("1");
    for (const ui::Frame& other : {after_keys("2"), after_keys("ll\r3")}) {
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
    setup.players[computer].kind = Computer{levels::easy};
    ScreenFixture fixture(new_match(setup));
    fixture.type("l\r");
    CHECK_CONTAINS(fixture.picture(), "paper");
    for (int round = 0; round < 50 && fixture.session.state().toss; ++round)
        fixture.click("Scissors");
    CHECK_CONTAINS(fixture.picture(), "scissors");
    CHECK_CONTAINS(fixture.picture(), " opens.");
}

TEST_CASE("every page shows how to leave it in any window") {
    ScreenFixture fixture(after("b2 b1 b3 a2"));
    SECTION("a page that is opened by keys") {
        fixture.type(GENERATE(as<std::string>{}, "", "?", "m", "v", "vt", "p", ":learn\r",
                              ":learn 4\r", ":learn\r\r", ":puzzle\r"));
    }
    SECTION("the toss") {
        fixture.type("m");
        fixture.choose("Opener", "Toss");
        fixture.handle(ui::Key::Enter);
    }
    for (const int width : {20, 21, 37, 38, 40, 60, 80, 200}) {
        for (const int height : {8, 9, 10, 12, 17, 18, 24, 60}) {
            fixture.window = {width, height};
            const std::string shown = fixture.picture();
            CAPTURE(shown);
            REQUIRE((contains(shown, "Esc") || contains(shown, "Done") || contains(shown, "Quit")));
        }
    }
}

TEST_CASE("the menu says what a small window leaves out") {
    ScreenFixture fixture({}, {40, 12});
    fixture.type("m");
    CHECK_CONTAINS(fixture.picture(), "more ▼");
    fixture.choose("Game", "Vanishing");
    CHECK_CONTAINS(fixture.picture(), "a larger window has more");
    fixture.window = {80, 24};
    CHECK_FALSE(contains(fixture.picture(), "more"));
}

TEST_CASE("the help has the rules, then the six keys that a newcomer needs, and then the rest") {
    ScreenFixture fixture;
    fixture.type("?");
    const std::string help = fixture.picture();
    std::size_t place = 0;
    for (const char* const text : {"X and O take turns", "Arrows", "Enter", " U  ", " R  ", " M  ",
                                   " Q  ", "\n\n", "1 to 9", "Ctrl-L"}) {
        CAPTURE(text, help);
        place = help.find(text, place);
        REQUIRE(place != std::string::npos);
    }
}

TEST_CASE("a key that does nothing says so, and names its character") {
    ScreenFixture fixture(after("b2"));
    fixture.type("x");
    CHECK_CONTAINS(fixture.picture(), "\"x\" does nothing here. ? lists the keys.");
    fixture.type("й");
    CHECK_CONTAINS(fixture.picture(), "\"й\" does nothing here. The keys are Latin letters");
    fixture.type("\t");
    CHECK_CONTAINS(fixture.picture(), "Tab does nothing");
    fixture.type("h1");
    CHECK(fixture.game() == game_after("b2 a1"));
    CHECK_FALSE(contains(fixture.picture(), "does nothing"));
}

TEST_CASE(
    "after two games with the same opener, two people are told once that they can take turns") {
    const bool alternate = GENERATE(false, true);
    ScreenFixture fixture(new_match({.alternate = alternate}));
    for (int game = 1; game <= 3; ++game) {
        fixture.type("r14253");
        CHECK(contains(fixture.picture(), "take turns to open") == (game == 2 && !alternate));
    }
}

TEST_CASE("the help scrolls by the page, and to either end") {
    ScreenFixture fixture({}, {80, 14});
    fixture.type("?");
    const std::string top = fixture.picture();
    fixture.handle(GENERATE(ui::Key::PageDown, ui::Key::End));
    CHECK_CONTAINS(fixture.picture(), "repaint the screen");
    fixture.handle(GENERATE(ui::Key::PageUp, ui::Key::Home));
    CHECK(fixture.picture() == top);
}

TEST_CASE("a long note on the turning point is shortened to keep the buttons visible") {
    ScreenFixture fixture(after("a1 a2 b1 b2 c3 a3 c1 c2", {.variant = {GameKind::Vanishing}}));
    fixture.type("v");
    CHECK_CONTAINS(fixture.picture(), "turning point");
    fixture.window = {40, 12};
    CHECK_CONTAINS(fixture.picture(), "Move ");
    CHECK_CONTAINS(fixture.picture(), "Retry");
}

TEST_CASE("retrying a finished game says what becomes of its result") {
    ScreenFixture fixture(after("a1 a2 b1 b2 c1"));
    fixture.type("v\r");
    CHECK(fixture.session.state().score() == Score{});
    CHECK_CONTAINS(fixture.picture(), "That game no longer counts in the score.");
}

TEST_CASE("in a lost game the coach still shows what there is to block") {
    ScreenFixture fixture(after("b2 b1 a1"));
    fixture.type("c");
    CHECK_CONTAINS(fixture.picture(), "X threat");
}

}  // namespace tictactoe::test
