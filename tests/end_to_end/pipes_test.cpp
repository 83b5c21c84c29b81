#include <algorithm>
#include <csignal>

#include "helpers/catch.hpp"
#include "helpers/emulator.hpp"
#include "helpers/temp_folder.hpp"

namespace tictactoe::test {

TEST_CASE("piped moves play a whole game") {
    const Finished game = run({}, "1\n4\n2\n5\n3\n");
    CHECK(game.status == 0);
    CHECK(game.out.ends_with(
        "1 X X X\n2 O O .\n3 . . .\nScore: X 1, O 0, draws 0\nX wins: a1 b1 c1.\n"));
    CHECK(game.err.empty());
}

TEST_CASE("a program can play move by move through two pipes") {
    Process game({}, Process::On::Pipes);
    REQUIRE(game.expect("X to move.\n"));
    for (const char* const line : {"b2\n", "b2\n"}) {
        game.send(line);
        REQUIRE(game.expect("O to move.\n"));
    }
    game.send("quit\na1\n");
    CHECK(game.wait_for_exit() == 1);
    CHECK(game.err() == "b2 is taken.\n");
    CHECK(game.out().ends_with("O to move.\nResume: tictactoe --moves \"b2\"\n"));
}

TEST_CASE("a terminal that cannot show the full screen gets line mode with a prompt") {
    Emulator game(GENERATE(Launch{{"--plain"}}, Launch{.environment = {{"TERM", "dumb"}}},
                           Launch{.environment = {{"TERM", ""}}},
                           Launch{.environment = {{"TERM", "no-such"}}}));
    REQUIRE(game.shows("X to move.\n>"));
    CHECK(game.modes() == Emulator::Modes{});
    game.send("oops\nb2\n");
    REQUIRE(game.shows("O to move.\n>"));
    game.send("\x04");
    CHECK(game.process().wait_for_exit() == 0);
    CHECK_FALSE(contains(game.process().out(), "\x1b"));
}

TEST_CASE("on a signal, line mode prints the Resume line and then dies of that signal") {
    Process game({{"--screen-reader", "--moves", "b2"}}, Process::On::Pipes);
    REQUIRE(game.expect("O to move.\n"));
    game.signal(SIGINT);
    CHECK(game.wait_for_exit() == -SIGINT);
    CHECK(game.out().ends_with("--moves \"b2\" --screen-reader\n"));
}

TEST_CASE("check judges its arguments in order") {
    const Finished check = run({{"check", "[XOX,.O.,..X]", "XX./.../...", "", "--", "-X-------"}});
    CHECK(check.out ==
          "XOX/.O./..X\to-to-move\n"
          "XX./.../...\tinvalid\tX has 2 marks and O has 0, so X moved twice in a row\n"
          "?\tinvalid\targument 3: this is blank. For the empty board, write empty.\n"
          ".X./.../...\to-to-move\n");
    CHECK(check.status == 1);
    CHECK(run({{"check", "--first", "o", "empty"}}).out == ".../.../...\to-to-move\n");

    const Finished dash = run({{"check", GENERATE("-X-------", "--X------", "---------")}});
    CHECK(dash.status == 2);
    CHECK_CONTAINS(dash.err, "goes after --");
}

TEST_CASE("input that cannot be read gets one clear message") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"tictactoe check --file /no/such/file", "\"/no/such/file\": No such file"},
        {"tictactoe check --file /", "is a folder"},
        {"tictactoe check --file /dev/zero", "binary"},
        {"tictactoe check --file /bin/sh", "binary"},
        {"yes | tr -d '\\n' | tictactoe check", "64 KiB"},
        {"yes | tr -d '\\n' | tictactoe", "64 KiB"},
        {"tictactoe check </dev/null", "no board"},
        {"tictactoe <&-", "cannot read"}};
    for (const auto& [command, cause] : cases) {
        CAPTURE(command);
        const Finished result = run_shell(command);
        CHECK(result.status == 1);
        CHECK_CONTAINS(result.err, cause);
        CHECK(std::ranges::count(result.err, '\n') == 1);
    }
}

TEST_CASE("output that cannot be written gets one clear message") {
    SKIP_UNLESS(std::filesystem::exists("/dev/full"), "this system has no /dev/full");
    const std::string command =
        GENERATE("tictactoe --help", "yes empty | tictactoe check", "yes board | tictactoe");
    CAPTURE(command);
    const Finished result = run_shell(command + " >/dev/full");
    CHECK(result.status == 1);
    CHECK_CONTAINS(result.err, "No space left");
    CHECK(std::ranges::count(result.err, '\n') == 1);
}

TEST_CASE("the program ends quietly when its output pipe is closed") {
    const Finished result = run_shell(
        GENERATE("yes empty | tictactoe check | head -1", "yes board | tictactoe | head -1"));
    CHECK(std::ranges::count(result.out, '\n') == 1);
    CHECK(result.err.empty());
}

TEST_CASE("check on a terminal gives a hint and answers each board at once") {
    Emulator check({{"check"}});
    REQUIRE(check.shows("Ctrl-D ends"));
    check.send("xxx\noo.\n...\n");
    CHECK(check.shows("x-wins"));
}

TEST_CASE("a script that plays what solve says passes the lessons") {
    const Finished course = run_shell(R"(bash -c '
        coproc tictactoe learn
        exec 3<&"${COPROC[0]}" 4>&"${COPROC[1]}"
        while read -r line <&3; do
            case $line in
                "1 "?" "?" "?) grid=${line:2} ;;
                [23]" "?" "?" "?) grid+=/${line:2} ;;
                "X to move.")
                    marks=${grid//[^XO]/}
                    first=x && ((${#marks} % 2 == 1)) && first=o
                    tictactoe solve --first $first "${grid// /}" | cut -f 3 >&4
                    echo answered ;;
            esac
            last=$line
        done
        echo "$last"' | uniq -c)");
    CHECK_CONTAINS(course.out, " 15 answered\n");
    CHECK(course.out.ends_with(" 1 All lessons passed.\n"));
    CHECK(run_shell("tictactoe learn 6").status == 2);
}

TEST_CASE("a file name that is given as a board gets a hint to use --file") {
    const TempFolder folder;
    const Finished check =
        run({{GENERATE("check", "solve"), folder.write("boards.txt", "XOX/.O./..X\n")}});
    CHECK(check.status == 1);
    CHECK_CONTAINS(check.out, "Give it to --file.");
}

}  // namespace tictactoe::test
