#include <csignal>
#include <random>
#include <thread>

#include "hosting.hpp"

namespace tictactoe::test {
namespace {

Launch at_home(const TempFolder& home, Arguments arguments = {}) {
    return {std::move(arguments), {{"HOME", home.path()}}};
}

}  // namespace

TEST_CASE("after the window is closed in the middle of a game, one key continues it") {
    const TempFolder home;
    {
        Emulator first(at_home(home));
        first.send("m" + keys::up + keys::up + keys::up + "Ada\rAlan\r14253r5");
        REQUIRE(first.shows("Ada plays the centre."));
        first.process().close_input();
        REQUIRE(first.process().wait_for_exit());
    }
    CHECK(home.files().at(0).starts_with(home.path() + "/.local/state/tictactoe/"));
    Emulator second(at_home(home));
    REQUIRE(second.shows("P continues Ada 1, Alan 0."));
    second.send("p\r");
    CHECK(second.shows("Alan (O) to move"));
    CHECK(run(at_home(home, {"--continue"}))
              .out.ends_with("--score 1,0,0 --x-name Ada --o-name Alan\n"));

    Launch host = hosting({"--continue"});
    host.environment = at_home(home).environment;
    CHECK_CONTAINS(run(host).out, "O (Alan) to move.");
    CHECK(Emulator(host).shows(" --name=Alan"));
}

TEST_CASE("a game that is played after the lessons is saved") {
    const TempFolder home;
    Emulator game(at_home(home, {"learn"}));
    REQUIRE(game.shows("How never to lose"));
    game.send(keys::escape);
    REQUIRE(game.shows("X to move"));
    game.send("51q");
    REQUIRE(game.process().wait_for_exit() == 0);
    CHECK_CONTAINS(run(at_home(home, {"--continue"})).out, "--moves \"b2 a1\"");
}

TEST_CASE("a kill at any moment leaves the match as last shown, or one move earlier") {
    const std::vector<std::string> moves{"a1", "b1", "c1", "b2", "a2", "c2", "b3", "a3"};
    std::mt19937 random(13);
    for (int round = 0; round < 40; ++round) {
        const TempFolder home;
        Emulator game(at_home(home));
        const std::size_t sent = 3 + random() % 6;
        for (std::size_t index = 0; index < sent; ++index) {
            REQUIRE(game.shows(index % 2 == 0 ? "X to move" : "O to move"));
            game.send(std::string(1, "12354687"[index]));
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 1500));
        game.process().signal(round % 2 == 0 ? SIGKILL : SIGHUP);
        REQUIRE(game.process().wait_for_exit());

        const Finished again = run(at_home(home, {"--continue"}));
        REQUIRE(again.err.empty());
        const auto has = [&](std::size_t count) {
            std::string list;
            for (std::size_t index = 0; index < count; ++index)
                list += (index > 0 ? " " : "") + moves[index];
            return contains(again.out, '"' + list + '"');
        };
        // After a hang-up the screen is gone, but the Resume line lists the moves that it showed.
        const bool last_shown =
            round % 2 == 0 ? contains(game.screen(), sent % 2 == 0 ? "X to move" : "O to move")
                           : has(sent);
        const std::size_t shown = last_shown ? sent : sent - 1;
        CAPTURE(sent, shown, again.out);
        REQUIRE((has(shown) || has(shown - 1)));
    }
}

TEST_CASE("nothing is written before a move, from a pipe, with --no-save or for two computers") {
    const TempFolder home;
    run(at_home(home), "b2\n");
    for (const auto& [arguments, typed] :
         {std::pair<Arguments, std::string>{{"--x-name", "Ada"}, "rpq"},
          {{"--no-save"}, "5q"},
          {{"--plain", "--x", "easy", "--o", "easy"}, "quit\n"}}) {
        Emulator game(at_home(home, arguments));
        game.send(typed);
        CHECK(game.process().wait_for_exit() == 0);
    }
    CHECK(home.files().empty());
    const Finished none = run(at_home(home, {"--continue"}));
    CHECK(none.status == 1);
    CHECK_CONTAINS(none.err, "no saved match");
}

TEST_CASE("XDG_STATE_HOME is used only when it is absolute") {
    const TempFolder home;
    const bool absolute = GENERATE(true, false);
    Launch launch = at_home(home);
    launch.environment["XDG_STATE_HOME"] = absolute ? home.path() + "/state" : "state";
    Emulator game(launch);
    game.send("5q");
    REQUIRE(game.process().wait_for_exit() == 0);
    CHECK(home.files().at(0).starts_with(
        home.path() + (absolute ? "/state/tictactoe/" : "/.local/state/tictactoe/")));
}

TEST_CASE("when saving fails the player is told then and on exit, and the old file is kept") {
    const TempFolder home;
    const std::string text = "tictactoe-match 1\nmoves b2\nend\n";
    const std::string file = home.write(".local/state/tictactoe/old.txt", text);
    // With a file size limit of zero, a write fails as it would on a full disk.
    const std::string command = GENERATE(
        "ulimit -f 0; tictactoe --continue", "HOME=/no/such/home tictactoe --moves b2",
        "XDG_STATE_HOME=/dev/null tictactoe --moves b2", "unset HOME; tictactoe --moves b2");
    Launch launch = at_home(home, {"-c", command + " --plain"});
    launch.program = "/bin/sh";
    Process game(launch, Process::On::Terminal);
    game.send("a1\nc3\n");
    CHECK(game.expect("(not saved) > "));
    game.send("quit\n");
    CHECK(game.wait_for_exit() == 0);
    CHECK_CONTAINS(game.out(), "--moves \"b2 a1 c3\"");
    CHECK_CONTAINS(game.out(), "cannot be saved");
    CHECK(game.out().find("cannot be saved") == game.out().rfind("cannot be saved"));
    CHECK_CONTAINS(game.out(), "The match was not saved");
    CHECK(contents_of(file) == text);
}

TEST_CASE("line mode at a terminal offers the settings, the saved matches and the score") {
    const TempFolder home;
    Process first(at_home(home, {"--screen-reader", "--numpad"}), Process::On::Terminal);
    first.send("set x-name Ada L\nset first in turn\nmenu\n7\n4\n8\n5\n9\nr\nquit\n");
    REQUIRE(first.wait_for_exit() == 0);
    CHECK_CONTAINS(first.out(), "first: in turn");
    CHECK(first.out().ends_with(
        "Score: X 1, O 0, draws 0\r\nResume: tictactoe --first o --alternate --score 1,0,0 "
        "--x-name 'Ada L' --new-first x --numpad --screen-reader\r\n"));
    const Finished second = run(at_home(home), "past\ncontinue 2\ncontinue 1\n7\n");
    CHECK_CONTAINS(second.out, "1. Ada L 1, O 0, draws 0; 3x3, three in a row; today.");
    CHECK_CONTAINS(second.out, "O plays a1.");
    CHECK(second.err == "There is no saved match of that number.\n");
}

TEST_CASE("the Resume line uses the program's path when it is not on PATH") {
    Process game({{"--moves", "b2"}, {{"PATH", "/no/such/folder"}}}, Process::On::Terminal);
    game.send("q");
    REQUIRE(game.wait_for_exit() == 0);
    CHECK_CONTAINS(game.out(), "/tictactoe --moves \"b2\"");
}

TEST_CASE("a match that is continued with other players leaves the saved one as it was") {
    const TempFolder home;
    const std::string text = "tictactoe-match 1\nmoves b2 a1\no hard\nend\n";
    const std::string file = home.write(".local/state/tictactoe/old.txt", text);
    Launch launch = GENERATE(hosting({"--continue", "--plain"}),
                             Launch{{"--continue", "--plain", "--o", "human"}});
    launch.environment = at_home(home).environment;
    Process game(launch, Process::On::Terminal);
    game.send("c3\nquit\n");
    REQUIRE(game.wait_for_exit() == 0);
    CHECK(contents_of(file) == text);
    CHECK(home.files().size() == 2);
}

}  // namespace tictactoe::test
