#include <csignal>

#include "home.hpp"
#include "hosting.hpp"

namespace tictactoe::test {

TEST_CASE("after the window is closed in the middle of a game, one key continues it") {
    const TempFolder home;
    {
        Emulator first(at_home(home));
        first.send("m" + keys::up + keys::up + keys::up + "Ada\rAlan\r14253r5");
        REQUIRE(first.shows("Ada plays the centre."));
        first.process().close_input();
        const std::optional<int> status = first.process().wait_for_exit();
        REQUIRE((status == 0 || status == -SIGHUP));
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

TEST_CASE("a match with a score that is continued with other players stays as it was") {
    const Home home;
    const std::string text = "tictactoe-match 1\nmoves b2 a1\nscore 0,1,0\no hard\nend\n";
    const std::string file = home.write(".local/state/tictactoe/old.txt", text);
    const Finished hosted = run(at_home(home, hosting({"--continue"}).arguments));
    CHECK(hosted.status == 1);
    CHECK_CONTAINS(hosted.err, "no saved match between two people");

    type_lines(at_home(home, {"--continue", "--plain", "--o", "human"}), "c3\n");
    CHECK(contents_of(file) == text);
    CHECK(home.select("SELECT o || ' ' || moves FROM matches ORDER BY play_order") ==
          Rows{"hard b2 a1", "human b2 a1 c3"});
}

TEST_CASE("fifty throwaway matches delete neither an old match nor the user's own files") {
    const Home home;
    const std::string text = "tictactoe-match 1\nscore 12,9,0\nx-name Ada\no-name Alan\nend\n";
    const std::string file = home.write_match_file("old.txt", text);
    const std::string copy = home.write_match_file("old.txt.bak", text);
    std::string typed;
    for (int match = 0; match < 55; ++match) typed += "5n";
    play_keys(at_home(home), typed);

    CHECK(home.select("SELECT count(*) FROM matches WHERE x_name = ''") == Rows{"55"});
    CHECK_CONTAINS(run(at_home(home), "past all\n").out, "Ada 12, Alan 9");
    CHECK(contents_of(file) == text);
    CHECK(contents_of(copy) == text);
}

TEST_CASE("a solved puzzle is saved under the player's local date") {
    // These two time zones are 26 hours apart, so their dates always differ.
    const Home home;
    for (const char* const zone : {"WEST+12", "EAST-14"}) {
        Launch launch = at_home(home, {"puzzle", "--size", "3", "--seed", "4"});
        launch.environment["TZ"] = zone;
        Emulator game(launch);
        REQUIRE(game.shows("Win in 2 moves"));
        game.send("14");
        REQUIRE(game.shows("Solved, without"));
        game.send("q");
        REQUIRE(game.process().wait_for_exit() == 0);
    }
    CHECK(home.select("SELECT count(DISTINCT day) FROM puzzles_solved") == Rows{"2"});
    CHECK(home.games().empty());
}

TEST_CASE("a match that is continued from the list after the lessons is saved") {
    const Home home;
    play_keys(at_home(home), "1425");
    Emulator game(at_home(home, {"learn"}));
    REQUIRE(game.shows("How never to lose"));
    game.send(keys::escape);
    REQUIRE(game.shows("X to move"));
    game.send("p\r3q");
    REQUIRE(game.process().wait_for_exit() == 0);
    CHECK(home.games() == Rows{"a1 a2 b1 b2 c1: x"});
}

TEST_CASE("dates in the future do not hide the match that was played last") {
    const Home home;
    play_keys(at_home(home), "1");
    home.open().run("UPDATE matches SET played = played + 3600");
    const auto in_an_hour = std::filesystem::file_time_type::clock::now() + std::chrono::hours(1);
    const auto add_file = [&](int number) {
        const std::string name = std::to_string(number) + ".txt";
        std::filesystem::last_write_time(
            home.write_match_file(name, "tictactoe-match 1\nmoves c3\nend\n"), in_an_hour);
    };
    for (int number = 0; number < 50; ++number) add_file(number);
    play_keys(at_home(home), "5");
    add_file(50);
    CHECK_CONTAINS(run(at_home(home, {"--continue"})).out, "--moves \"b2\"");
    CHECK_CONTAINS(run(at_home(home), "past\n").out, "all 53 matches");
}

TEST_CASE("the history is one private file with a rollback journal, and is changed in place") {
    const Home home;
    play_keys(at_home(home), "1");
    // If the file were replaced by a rename, this link would keep the old contents.
    const std::string link = home.path() + "/link";
    std::filesystem::create_hard_link(home.database_path(), link);
    play_keys(at_home(home, {"--continue"}), "425");
    CHECK(std::filesystem::equivalent(link, home.database_path()));
    CHECK(home.files().size() == 2);
    CHECK(home.games() == Rows{"a1 a2 b1 b2: unfinished"});
    CHECK(home.select("PRAGMA journal_mode") == Rows{"delete"});
    using std::filesystem::perms;
    CHECK(std::filesystem::status(link).permissions() == (perms::owner_read | perms::owner_write));
}

TEST_CASE("a toss is saved as soon as it is won") {
    const Home home;
    type_lines(at_home(home, {"--plain", "--first", "toss"}), "rock\npaper\nrock\npaper\n");
    CHECK(run(at_home(home, {"--continue"})).out.ends_with("O to move.\n"));
}

TEST_CASE("a Resume command is saved from its next move, and the full screen says which it is") {
    const Home home;
    const Launch resume =
        at_home(home, {"--moves", "b2 a1", "--score", "12,9,1", "--x-name", "Ada"});
    const auto goodbye_after = [&](const std::string& keys) {
        Process game(resume, Process::On::Terminal);
        game.send(keys + "q");
        REQUIRE(game.wait_for_exit() == 0);
        return game.out();
    };
    CHECK_CONTAINS(goodbye_after(""), "Score: X 12, O 9, draws 1\r\nResume: ");
    CHECK(home.files().empty());

    const std::string saved = goodbye_after("9");
    CHECK_CONTAINS(
        saved,
        "Ada 12, O 9, 1 draw. The match is saved.\r\nTo go on with it: tictactoe --continue\r\n");
    CHECK_FALSE(contains(saved, "Resume:"));
    CHECK(home.select("SELECT moves || ' ' || score_before FROM matches") ==
          Rows{"b2 a1 c3 12,9,1"});
}

}  // namespace tictactoe::test
