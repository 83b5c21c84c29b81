#include <algorithm>
#include <random>

#include "helpers/catch.hpp"
#include "helpers/emulator.hpp"

namespace tictactoe::test {

using namespace keys;

TEST_CASE("a game plays on every kind of terminal") {
    const std::string term =
        GENERATE("xterm-256color", "tmux-256color", "screen", "linux", "vt100");
    CAPTURE(term);
    Emulator game({.environment = {{"TERM", term}}});
    REQUIRE(game.shows("X to move"));
    game.send(enter + up + enter + left + enter + down + enter + down + right + right + enter);
    CHECK(game.shows("X wins"));
    CHECK(game.colored_cells().empty() == (term == "vt100"));
    game.send("r");
    CHECK(game.shows("X to move"));
    game.send("q");
    CHECK(game.process().wait_for_exit() == 0);
    CHECK_CONTAINS(game.screen(), "X 1, O 0. The match is saved.");
    CHECK(game.modes() == Emulator::Modes{});
}

TEST_CASE("the arrow keys work in both cursor modes, and every encoding of Enter works") {
    Emulator game;
    REQUIRE(game.shows("X to move"));
    game.send("\r\x1bOA\n\x1b[D\x1bOM\x1bOB\r\n");
    CHECK(game.shows("O plays the middle left."));
}

TEST_CASE("the terminal's cursor rests on the selected square") {
    Emulator game;
    REQUIRE(game.shows("[Q Quit]"));
    CHECK(game.wait_until([&] { return game.cursor() == game.find("5"); }));
    game.send(down + right);
    CHECK(game.wait_until([&] { return game.cursor() == game.find("9"); }));
}

TEST_CASE("unknown keys and escape sequences are ignored") {
    Emulator game({.environment = {{"TERM", GENERATE("xterm-256color", "screen")}}});
    REQUIRE(game.shows("[Q Quit]"));
    game.send("\x1bOP\x1bOR\x1b[15~\x1b[1;2R\x1b[[A\x1bq\x1br\x1b[1;5C\x01\x04\x13\x16\x0f");
    game.send("\x1b[<64;40;10M\x1b[<65;40;10M\x1b[<2;40;10M\x1b[<2;40;10m\x1b[M`q1");
    std::string paste;
    while (paste.size() < 100'000) paste += "quit 1 2 3\r";
    game.send("\x1b[200~" + paste + "\x1b[201~" + enter);
    CHECK(game.shows("X plays the centre."));
    CHECK(game.shows("O to move"));
}

TEST_CASE("no key is lost when thousands arrive at once") {
    Emulator game;
    REQUIRE(game.shows("X to move"));
    std::string burst;
    for (int i = 0; i < 500; ++i) burst.append("1425").append(up).append(right).append("\rr");
    game.send(burst + "q");
    CHECK(game.process().wait_for_exit() == 0);
    CHECK_CONTAINS(game.screen(), "X 500, O 0. The match is saved.");
}

TEST_CASE("the mouse places marks and presses buttons") {
    Emulator game;
    game.click("9");
    CHECK(game.shows("X plays the bottom right."));
    game.click("Help]");
    CHECK(game.shows("repaint the screen"));
    game.send(escape);
    game.click("Reset]");
    CHECK(game.shows("New game."));
    game.click("Quit]");
    CHECK(game.process().wait_for_exit() == 0);

    Emulator without({{"--no-mouse"}});
    REQUIRE(without.shows("X to move"));
    CHECK_FALSE(without.modes().mouse);
}

TEST_CASE("hundreds of resizes leave the game intact") {
    Emulator game(
        {.arguments = {"--moves", "b2 a1"}, .environment = {{"LINES", "24"}, {"COLUMNS", "80"}}});
    REQUIRE(game.shows("X to move"));
    std::mt19937 random(3);
    for (int i = 0; i < 400; ++i) {
        const unsigned reach = i % 2 == 0 ? 4 : 120;
        game.process().resize(static_cast<int>(1 + random() % reach),
                              static_cast<int>(1 + random() % reach));
        game.process().read(std::chrono::milliseconds(1));
    }
    game.resize(19, 7);
    CHECK(game.shows("20x8"));
    game.resize(160, 50);
    CHECK(game.shows("X to move"));
    CHECK(game.wait_until(
        [&] { return game.find("[Q Quit]").value_or(Emulator::Position{}).y == 49; }));
    CHECK_FALSE((game.find("5") || game.find("1")));
}

TEST_CASE("the program starts in a window of one cell") {
    Emulator game({.arguments = {"--moves", "b2"}, .cols = 1, .rows = 1});
    REQUIRE(game.process().expect("\x1b[?2004h"));
    game.resize(80, 24);
    CHECK(game.shows("O to move"));
}

TEST_CASE("Ctrl-L redraws the whole screen") {
    Emulator game;
    REQUIRE(game.process().expect("Tic-tac-toe"));
    game.send("\f");
    CHECK(game.process().expect("Tic-tac-toe"));
}

TEST_CASE("without UTF-8 every byte is ASCII") {
    Emulator game({.arguments = {"--x-name", "Zoë 日本", "--moves", "b2 a1"},
                   .environment = {{"LANG", GENERATE("C", "xx_XX.UTF-8")}}});
    REQUIRE(game.shows("[Q Quit]"));
    CHECK_CONTAINS(game.screen(), "Zoe ?? (X) to move");
    CHECK(std::ranges::all_of(game.process().out(), [](unsigned char c) { return c < 0x80; }));
}

TEST_CASE("wide and accented names keep the columns straight") {
    Emulator game(
        {{"--x-name", "日本語の名前", "--o-name", "Zoe\u0308 Ñu", "--score", "44,55,66"}});
    REQUIRE(game.shows("[Q Quit]"));
    CHECK_CONTAINS(game.screen(), "日本語の名前 (X) to move");
    CHECK(game.find("44").value().x == game.find("66").value().x);
    CHECK(game.find("55").value().x == game.find("66").value().x);
}

}  // namespace tictactoe::test
