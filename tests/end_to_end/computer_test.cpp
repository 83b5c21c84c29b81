#include <csignal>

#include "helpers/catch.hpp"
#include "helpers/emulator.hpp"

namespace tictactoe::test {

TEST_CASE("the computer finishes its turn before the input ends") {
    CHECK(run({{"--vs", "HARD"}}, "a1")
              .out.ends_with("X to move.\nResume: tictactoe --moves \"a1 b2\" --o hard\n"));
    CHECK(run({{"--x", "hard", "--o", "hard"}}).out.ends_with("Score: X 0, O 0, draws 1\nDraw.\n"));
}

TEST_CASE("games vary unless a seed is given") {
    const std::string games = "r\nr\nr\nr\n";
    const Launch seeded{{"--x", "easy", "--o", "easy", "--seed", "18446744073709551615"}};
    CHECK(run(seeded, games).out == run(seeded, games).out);
    const Launch free{{"--x", "easy", "--o", "easy"}};
    CHECK(run(free, games).out != run(free, games).out);
}

TEST_CASE("two computers play on the full screen by themselves") {
    Emulator game({{"--x", "hard", "--o", "hard", "--moves", "a1 b1 c1 b2 a2 c2 b3"}});
    CHECK(game.shows("Draw "));
}

TEST_CASE("line mode does not echo two people's picks in the toss") {
    Emulator game({{"--plain", "--first", "toss"}});
    for (int round = 0; round < 2; ++round) {
        REQUIRE(game.process().expect("X to pick"));
        game.send("PAPER\n");
        REQUIRE(game.process().expect("O to pick"));
        game.send("ROCK\n");
    }
    REQUIRE(game.shows("X to move."));
    CHECK_FALSE(contains(game.process().out(), "PAPER"));
    CHECK(game.modes().echo);
    game.send("new\n");
    REQUIRE(game.process().expect("X to pick"));
    game.send("\x03");
    CHECK(game.process().wait_for_exit() == -SIGINT);
    CHECK(game.modes().echo);
}

TEST_CASE("solve prints the result and the move") {
    const Finished solve =
        run({{"solve", "X../.../...", "XXX/OO./...", "XX./OO./X..", "XX./.../..."}});
    CHECK(
        solve.out.starts_with("X../.../...\tdraw\tb2\nXXX/OO./...\tx-wins\t-\nXX./OO./"
                              "X..\to-wins\tc2\nXX./.../...\tinvalid\t"));
    CHECK(solve.status == 1);
    CHECK(run({{"solve", "--all"}}, "XOX/OXO/...\n").out ==
          "XOX/OXO/...\tx-wins\ta3\nXOX/OXO/...\tx-wins\tc3\nXOX/OXO/...\tx-wins\tb3\n");
}

TEST_CASE("keys that arrive while the computer thinks are handled") {
    // The keys arrive in one read, so the search cannot finish between them, however fast it is.
    Emulator game({{"--size", "19", "--vs", "hard", "--moves", "j10 k11", "--no-save"}});
    REQUIRE(game.shows("Your move"));
    game.send(keys::up + keys::enter + "u" + keys::up + keys::enter + "qq");
    CHECK(game.process().wait_for_exit() == 0);
    CHECK_CONTAINS(game.screen(), "--moves \"j10 k11 j8\" --size 19x19 --win 5 --o hard");
}

TEST_CASE("a resumed match remembers who moves first in a new match") {
    const bool tossed = GENERATE(false, true);
    const Finished first = tossed ? run({{"--first", "toss"}}, "rock\npaper\nrock\npaper\nb2\n")
                                  : run({{"--alternate", "--moves", "1 4 2 5 3"}}, "r\nb2\n");
    const std::string resume = first.out.substr(first.out.rfind("Resume: ") + 8);
    const std::string out = run_shell("echo new | " + resume).out;
    CHECK_CONTAINS(out, "2 . O .");
    CHECK(out.ends_with(tossed ? "X to pick: rock, paper or scissors.\n" : "X to move.\n"));
}

TEST_CASE("a seed repeats a game on a larger board") {
    const Launch seeded{{"--size", "4", "--x", "medium", "--o", "hard", "--seed", "3"}};
    const std::string game = run(seeded).out;
    CHECK_CONTAINS(game, "Score: X 0");
    CHECK(run(seeded).out == game);
}

TEST_CASE("solve prints unknown when its time runs out, and shows progress on a terminal") {
    // Six in a row on 19x19 is unsolved, so even a much faster engine will not finish this search.
    Emulator solve({{"solve", "--size", "19", "--win", "6", "--time", "1.5", "empty"}});
    CHECK(solve.process().wait_for_exit() == 0);
    CHECK_CONTAINS(solve.process().out(), "Searching: ");
    CHECK_CONTAINS(solve.process().out(), " of 2 s");
    CHECK_CONTAINS(solve.process().out(), "\tunknown\t");
    CHECK_FALSE(contains(solve.screen(), "Searching"));
}

}  // namespace tictactoe::test
