#include "helpers/catch.hpp"
#include "helpers/levels.hpp"
#include "helpers/screen_fixture.hpp"
#include "helpers/temp_folder.hpp"

namespace tictactoe::test {

using namespace std::chrono_literals;

const std::string up_arrow = "\x1b[A";
const std::string delete_key = "\x1b[3~";
const std::string open_menu_at_names = "m" + up_arrow + up_arrow + up_arrow;

TEST_CASE("each player has a side of the keyboard, and four keys go to the edges") {
    ScreenFixture fixture(after("", {classic(rules_of(9, 9, 5))}));
    fixture.type("wA\rssD\r");
    for (const ui::Key key : {ui::Key::Home, ui::Key::PageUp, ui::Key::End, ui::Key::PageDown}) {
        fixture.handle(key);
        fixture.handle(ui::Key::Enter);
    }
    CHECK(to_string(fixture.game().moves()) == "d4 e6 a6 a1 i1 i9");
}

TEST_CASE("Enter plays again, but not in the first half second") {
    ScreenFixture fixture;
    fixture.type("14253\r");
    fixture.now += 499ms;
    fixture.handle(ui::Key::Enter);
    CHECK(fixture.game().over());
    fixture.now += 1ms;
    fixture.handle(ui::Key::Enter);
    CHECK(fixture.game() == AnyGame{});
    CHECK(fixture.session.state().score() == Score{1, 0, 0});
}

TEST_CASE("a click on the board plays again, but a double click does not") {
    ScreenFixture fixture;
    fixture.type("1425");
    fixture.handle(at("c1"));
    fixture.handle(at("c1"));
    CHECK(fixture.game().over());
    fixture.now += 500ms;
    fixture.handle(at("c1"));
    CHECK(fixture.game() == AnyGame{});
    CHECK(fixture.session.state().score() == Score{1, 0, 0});
}

TEST_CASE("the prompt takes a square or a command, and its letters are letters") {
    ScreenFixture fixture(after("", {classic(rules_of(19, 19, 5))}));
    fixture.type(
        ":n10\r:q1x\x7f"
        "0\r:s19\x1b");
    CHECK(to_string(fixture.game().moves()) == "n10 q10");
    fixture.type(":set x-name Ada Q\r:z99\r");
    CHECK_CONTAINS(fixture.picture(), "Ada Q (X) to move");
    CHECK_CONTAINS(fixture.picture(), "z99 is off the board");
    CHECK_FALSE(fixture.screen.quitting());
    fixture.type(":quit\r");
    CHECK(fixture.screen.quitting());
}

TEST_CASE("after the invitation to put in names, the menu opens on the first name") {
    ScreenFixture fixture;
    fixture.type("14253");
    CHECK_CONTAINS(fixture.picture(), "M puts in your names.");
    fixture.type("mQuinn\rAda\r");
    CHECK_CONTAINS(fixture.picture(), " Quinn wins\n");
}

TEST_CASE("quotes around a name are not part of it") {
    ScreenFixture fixture;
    fixture.type(":set x-name \"Ada L\"\r");
    CHECK(fixture.session.state().setup.players.x.name == "Ada L");
}

TEST_CASE("names are typed in the menu, and keep the game and the score") {
    MatchState start = after("a1 a2 b1 b2");
    start.earlier = {2, 1, 3};
    ScreenFixture fixture(start);
    fixture.type(open_menu_at_names + "Quinn hjkl\rZoëë\x7f\r3");
    CHECK(fixture.session.state().setup.players.x.name == "Quinn hjkl");
    CHECK(fixture.session.state().setup.players.o.name == "Zoë");
    CHECK(fixture.session.state().score() == Score{3, 1, 3});
    CHECK_CONTAINS(fixture.picture(), " Quinn hjkl wins\n");
    fixture.type(open_menu_at_names + "\t" + std::string(30, 'a') + "é\r");
    CHECK(fixture.session.state().setup.players.o.name == "Zoë" + std::string(17, 'a'));
}

TEST_CASE("a new opener keeps the score") {
    ScreenFixture fixture(after(x_wins));
    fixture.type("m");
    const std::string opener = GENERATE("O", "In turn", "Toss");
    fixture.choose("Opener", opener);
    fixture.type("\rr");
    CHECK(fixture.session.state().score() == Score{1, 0, 0});
    CHECK((opener == "Toss" ? fixture.session.state().toss.has_value()
                            : fixture.game().turn() == Player::O));
}

TEST_CASE("the computer pauses before moving, and a key ends the pause before it is handled") {
    ScreenFixture fixture(after("", {.players = {.o = {.kind = Computer{levels::hard}}}}));
    fixture.session.set_pace({.against_person = 1h});
    fixture.type("1");
    fixture.screen.on_events(fixture.session.update());
    CHECK(to_string(fixture.game().moves()) == "a1");
    fixture.type("9");
    CHECK(to_string(fixture.game().moves()) == "a1 b2 c3");
}

TEST_CASE("three draws in a row suggest the other games, only once") {
    ScreenFixture fixture;
    for (int game = 1; game <= 7; ++game) {
        fixture.type(game == 4 ? "r14253" : "r123546879");
        CHECK(contains(fixture.picture(), "Three draws") == (game == 3));
    }
}

TEST_CASE("a round of the toss shows both hands, and so does the last") {
    ScreenFixture fixture(new_match({.first = First::Toss}),
                          GENERATE(ui::Size{80, 24}, ui::Size{40, 15}));
    for (const char* const round : {"23", "12"}) {
        fixture.type(round);
        CHECK_CONTAINS(fixture.picture(), "| --- |");
        CHECK_CONTAINS(fixture.picture(), round[0] == '2' ? "(_) (_)" : "\\_____/");
    }
    fixture.type("5");
    CHECK(fixture.game() == game_after("b2", {}, Player::O));
}

TEST_CASE("a match that undo brings back is the newest again") {
    const TempFolder folder;
    ScreenFixture fixture({}, {80, 24}, ui::Charset::Unicode, Digits::ReadingOrder,
                          History(folder.path(), true));
    fixture.type("5n1uu");
    CHECK(History(folder.path(), false).list(1, 1).matches.at(0).match.state.game ==
          game_after("b2"));
}

TEST_CASE("P offers, continues and forgets past matches") {
    const TempFolder folder;
    const auto fixture_with_files = [&] {
        return ScreenFixture({}, {80, 24}, ui::Charset::Unicode, Digits::ReadingOrder,
                             History(folder.path(), true));
    };
    const auto saved = [&] { return History(folder.path(), false).list(1, 10); };
    fixture_with_files().type(open_menu_at_names + "Ada\rAlan\r14253r5");
    fixture_with_files().type("9");
    ScreenFixture fixture = fixture_with_files();
    fixture.window = {40, 15};
    CHECK_CONTAINS(fixture.picture(), "P: past matches");
    fixture.window = {80, 24};
    CHECK_CONTAINS(fixture.picture(), "P continues your last match.");
    fixture.type("p" + delete_key + "n");
    CHECK(saved().total == 2);
    fixture.type(delete_key + "y");
    CHECK(saved().total == 1);
    CHECK_CONTAINS(fixture.cursor_line(), "Ada 1, Alan 0");
    CHECK_CONTAINS(fixture.cursor_line(), "today");
    fixture.type("\r1");
    CHECK(fixture.game() == game_after("b2 a1"));
    CHECK(saved().matches.at(0).match.state == fixture.session.state());
    CHECK(fixture.session.state().earlier == Score{1, 0, 0});
    fixture.type("n5");
    CHECK(saved().total == 2);
    fixture.type("uu9");
    CHECK(saved().matches.at(0).match.state == fixture.session.state());
    CHECK(saved().total == 2);
}

TEST_CASE(
    "in a narrow list of past matches, long names are shortened to fit the scores and the game") {
    const TempFolder folder;
    folder.write("a.txt",
                 "tictactoe-match 1\nmoves b2\ngame vanishing\nscore 3,4,0\nx-name Mary-Jane "
                 "Wilkinson\no-name Bartholomew Cubbins\nend\n");
    ScreenFixture fixture({}, {60, 20}, ui::Charset::Unicode, Digits::ReadingOrder,
                          History(folder.path(), false));
    fixture.type("p");
    CHECK_CONTAINS(fixture.cursor_line(), "Mary-Jane Wil… 3, Bartholomew C… 4   Vanishing");
}

TEST_CASE("after a game against Auto, the screen says what happens to the level") {
    ScreenFixture fixture(new_match({vanishing_game, {.o = {.kind = Computer{}}}}));
    const auto engine = ai::make_engine(GameKind::Vanishing);
    const auto win = [&] {
        for (ai::Random seeds(1); !fixture.game().over();)
            fixture.handle(move_at(levels::hard, *engine, fixture.game(), seeds));
    };
    CHECK_CONTAINS(fixture.picture(), "Level 2");
    SECTION("by leaving a lost game") {
        // The worst moves lead to a position in which the computer cannot be stopped.
        for (ai::Budget budget; !engine->wins_within(3, Player::O, fixture.game(), budget);) {
            fixture.handle(engine->rate_moves(fixture.game(), budget).back().move);
            if (fixture.game().over()) fixture.type("r");
        }
        fixture.type("r");
        CHECK_CONTAINS(fixture.picture(), "You were losing that game, so the level");
    }
    SECTION("without help") {
        win();
        CHECK_CONTAINS(fixture.picture(), "You beat level 2! The level goes up to 3.");
        fixture.type("r");
        CHECK_CONTAINS(fixture.picture(), "Level 3");
        CHECK_CONTAINS(fixture.picture(), "Beat level 2");
    }
    SECTION("with a tip") {
        fixture.type("t");
        win();
        CHECK_CONTAINS(fixture.picture(), "the level stays at 2.");
        CHECK_FALSE(contains(fixture.picture(), "Beat level"));
    }
}

TEST_CASE("the computer has one name, and the one person at the keyboard is called you") {
    ScreenFixture fixture(after("", {.players = {{"Ada"}, {"Sam"}}}));
    Setup setup = fixture.session.state().setup;
    setup.players.o.kind = Computer{levels::hard};
    fixture.screen.run({Command{setup}});
    fixture.type("1");
    CHECK_FALSE(contains(fixture.picture(), "Sam"));
    for (const char* const text :
         {"O  Computer", "Level 10", "Computer plays the centre.", "Your move (X)"})
        CHECK_CONTAINS(fixture.picture(), text);
    fixture.type("24");
    CHECK_CONTAINS(fixture.picture(), "Computer wins");
    fixture.type("v");
    CHECK_CONTAINS(fixture.picture(),
                   "You played the middle left. That misses a block: Computer has");
}

TEST_CASE("after a game the first button plays again, and no button clears the score") {
    ScreenFixture fixture(after(x_wins));
    const std::string shown = fixture.picture();
    CHECK(strings::trim(strings::words(shown, "\n").back()).starts_with("[R Play again]"));
    CHECK_FALSE(contains(fixture.picture(), "New match"));
    fixture.click("Play again");
    CHECK(fixture.session.state().earlier == Score{1, 0, 0});
}

TEST_CASE("a person is not shown as thinking while the coach is") {
    ScreenFixture fixture(after("h8", {classic(rules_of(15, 15, 5))}));
    fixture.screen.run({request::SetCoaching{true}});
    CHECK_CONTAINS(fixture.picture(), "(coach thinking)");
}

TEST_CASE("in Ultimate the screen names a square by its digit and its board") {
    const Digits digits = GENERATE(Digits::ReadingOrder, Digits::Numpad);
    ScreenFixture fixture(after("e5", {ultimate_game}), {80, 24}, ui::Charset::Unicode, digits);
    fixture.type("3");
    CHECK_CONTAINS(fixture.picture(), "O plays square 3 of the centre board.");
}

TEST_CASE("the help key explains the page that is open") {
    const auto [keys, text] =
        GENERATE(std::pair{"v", "The review goes through"}, std::pair{"p", "Every match is saved"},
                 std::pair{":games\r", "the games of one match"},
                 std::pair{":learn\r", "Each lesson teaches"},
                 std::pair{":learn\r\r", "Each lesson teaches"},
                 std::pair{":puzzle\r", "can win in the stated number"});
    ScreenFixture fixture(after("b2 b1"));
    fixture.type(keys);
    const std::string page = fixture.picture();
    fixture.type("?");
    CHECK_CONTAINS(fixture.picture(), text);
    fixture.handle(ui::Key::Escape);
    CHECK(fixture.picture() == page);
}

TEST_CASE("declining at one keyboard does not speak of two terminals") {
    ScreenFixture fixture;
    fixture.type(":no\r");
    CHECK_CONTAINS(fixture.picture(), "no proposal");
}

TEST_CASE("Ultimate tells a person where to play only on their own turn") {
    ScreenFixture fixture(new_match(
        {.variant = {GameKind::Ultimate}, .players = {.o = {.kind = Computer{levels::easy}}}}));
    fixture.session.set_pace({.against_person = std::chrono::hours(1)});
    fixture.type("\r");
    REQUIRE(fixture.game().turn() == Player::O);
    CHECK_FALSE(contains(fixture.picture(), "You must"));
    fixture.screen.on_events(fixture.session.handle(request::Hurry{}));
    CHECK_CONTAINS(fixture.picture(), "You must");
}

TEST_CASE("the help explains the toss while it is being played") {
    ScreenFixture fixture(new_match({.first = First::Toss}));
    fixture.type("?");
    CHECK_CONTAINS(fixture.picture(), "Rock beats scissors");
}

}  // namespace tictactoe::test
