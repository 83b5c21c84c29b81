#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"
#include "helpers/temp_folder.hpp"

namespace tictactoe::test {

using namespace std::chrono_literals;

const std::string to_names = "m\x1b[A\x1b[A\x1b[A";

TEST_CASE("each player has a side of the keyboard, and four keys go to the edges") {
    Desk desk(after("", {classic(rules_of(9, 9, 5))}));
    desk.type("wA\rssD\r\x1b[H\r\x1b[5~\r\x1b[F\r\x1b[6~\r");
    CHECK(to_string(desk.game().moves()) == "d4 e6 a6 a1 i1 i9");
}

TEST_CASE("Enter plays again, but not in the first half second") {
    Desk desk;
    desk.type("14253\r");
    desk.now += 499ms;
    desk.type("\r");
    CHECK(desk.game().over());
    desk.now += 1ms;
    desk.type("\r");
    CHECK(desk.game() == AnyGame{});
    CHECK(desk.session.state().score() == Score{1, 0, 0});
}

TEST_CASE("the prompt takes a square or a command, and its letters are letters") {
    Desk desk(after("", {classic(rules_of(19, 19, 5))}));
    desk.type(
        ":n10\r:q1x\x7f"
        "0\r:s19\x1b");
    CHECK(to_string(desk.game().moves()) == "n10 q10");
    desk.type(":set x-name Ada Q\r:z99\r");
    CHECK_CONTAINS(desk.picture(), "Ada Q (X) to move");
    CHECK_CONTAINS(desk.picture(), "z99 is off the board");
    CHECK_FALSE(desk.screen.quitting());
    desk.type(":quit\r");
    CHECK(desk.screen.quitting());
}

TEST_CASE("after the invitation to put in names, the menu opens on the first name") {
    Desk desk;
    desk.type("14253");
    CHECK_CONTAINS(desk.picture(), "M puts in your names.");
    desk.type("mQuinn\rAda\r");
    CHECK_CONTAINS(desk.picture(), " Quinn wins\n");
}

TEST_CASE("quotes round a name are not part of it") {
    Desk desk;
    desk.type(":set x-name \"Ada L\"\r");
    CHECK(desk.session.state().setup.players.x.name == "Ada L");
}

TEST_CASE("names are typed in the menu, and keep the game and the score") {
    MatchState start = after("a1 a2 b1 b2");
    start.earlier = {2, 1, 3};
    Desk desk(start);
    desk.type(to_names + "Quinn hjkl\rZoëë\x7f\r3");
    CHECK(desk.session.state().setup.players.x.name == "Quinn hjkl");
    CHECK(desk.session.state().setup.players.o.name == "Zoë");
    CHECK(desk.session.state().score() == Score{3, 1, 3});
    CHECK_CONTAINS(desk.picture(), " Quinn hjkl wins\n");
    desk.type(to_names + "\t" + std::string(30, 'a') + "é\r");
    CHECK(desk.session.state().setup.players.o.name == "Zoë" + std::string(17, 'a'));
}

TEST_CASE("a new opener keeps the score") {
    Desk desk(after(x_wins));
    desk.type("m");
    const std::string opener = GENERATE("O", "In turn", "Toss");
    desk.choose("Opener", opener);
    desk.type("\rr");
    CHECK(desk.session.state().score() == Score{1, 0, 0});
    CHECK((opener == "Toss" ? desk.session.state().toss.has_value()
                            : desk.game().turn() == Player::O));
}

TEST_CASE("the computer waits a beat, which any key ends before it is obeyed") {
    Desk desk(after("", {.players = {.o = {.occupant = Computer{Level::Hard}}}}));
    desk.session.set_pace({.against_person = 1h});
    desk.type("1");
    desk.screen.notice(desk.session.update());
    CHECK(to_string(desk.game().moves()) == "a1");
    desk.type("9");
    CHECK(to_string(desk.game().moves()) == "a1 b2 c3");
}

TEST_CASE("three draws in a row point once to the other games") {
    Desk desk;
    for (int game = 1; game <= 7; ++game) {
        desk.type(game == 4 ? "r14253" : "r123546879");
        CHECK(contains(desk.picture(), "Three draws") == (game == 3));
    }
}

TEST_CASE("a round of the toss shows both hands, and so does the last") {
    Desk desk(new_match({.first = First::Toss}), GENERATE(tui::Size{80, 24}, tui::Size{40, 15}));
    for (const char* const round : {"23", "12"}) {
        desk.type(round);
        CHECK_CONTAINS(desk.picture(), "| --- |");
        CHECK_CONTAINS(desk.picture(), round[0] == '2' ? "(_) (_)" : "\\_____/");
    }
    desk.type("5");
    CHECK(desk.game() == game_after("b2", {}, Player::O));
}

TEST_CASE("a match that undo brings back is the newest again") {
    const TempFolder folder;
    const Archive reader(folder.path(), false);
    Desk desk({}, {80, 24}, Charset::Unicode, Digits::ReadingOrder, Archive(folder.path(), true));
    desk.type("5");
    std::filesystem::last_write_time(folder.files().at(0),
                                     std::filesystem::file_time_type::clock::now() - 2h);
    const auto first = folder.files().at(0);
    desk.type("n1u");
    for (const auto& file : folder.files())
        if (file != first)
            std::filesystem::last_write_time(file,
                                             std::filesystem::file_time_type::clock::now() - 1h);
    desk.type("u");
    CHECK(reader.list().matches.at(0).state().game == game_after("b2"));
}

TEST_CASE("P offers, continues and forgets past matches") {
    const TempFolder folder;
    const auto desk_with_files = [&] {
        return Desk({}, {80, 24}, Charset::Unicode, Digits::ReadingOrder,
                    Archive(folder.path(), true));
    };
    desk_with_files().type(to_names + "Ada\rAlan\r14253r5");
    desk_with_files().type("9");
    Desk desk = desk_with_files();
    desk.window = {40, 15};
    CHECK_CONTAINS(desk.picture(), "P: past matches");
    desk.window = {80, 24};
    CHECK_CONTAINS(desk.picture(), "P continues X 0, O 0.");
    desk.type("p\x1b[3~n");
    CHECK(folder.files().size() == 2);
    desk.type("\x1b[3~y");
    CHECK(folder.files().size() == 1);
    CHECK_CONTAINS(desk.cursor_line(), "Ada 1, Alan 0");
    CHECK_CONTAINS(desk.cursor_line(), "today");
    desk.type("\r1");
    CHECK(desk.game() == game_after("b2 a1"));
    CHECK_CONTAINS(contents_of(folder.files().at(0)), "moves b2 a1\nscore 1,0,0\n");
    desk.type("n5");
    CHECK(folder.files().size() == 2);
    desk.type("uu9");
    CHECK(desk.session.archive().list().matches.at(0).state() == desk.session.state());
    CHECK(folder.files().size() == 2);
}

TEST_CASE("in a narrow list of past matches, long names give way to the scores and the game") {
    const TempFolder folder;
    folder.write("a.txt",
                 "tictactoe-match 1\nmoves b2\ngame vanishing\nscore 3,4,0\nx-name Mary-Jane "
                 "Wilkinson\no-name Bartholomew Cubbins\nend\n");
    Desk desk({}, {60, 20}, Charset::Unicode, Digits::ReadingOrder, Archive(folder.path(), false));
    desk.type("p");
    CHECK_CONTAINS(desk.cursor_line(), "Mary-Jane Wilk… 3, Bartholomew Cu… 4 Vanishing");
}

}  // namespace tictactoe::test
