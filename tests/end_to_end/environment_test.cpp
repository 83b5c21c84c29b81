#include <algorithm>
#include <csignal>

#include "hosting.hpp"

namespace tictactoe::test {

TEST_CASE("a known terminal needs no terminfo, and an unusable one gets an explanation") {
    Emulator known({.environment = {{"TERM", GENERATE("xterm-kitty-99", "foot-99")}}});
    CHECK(known.shows("[Q Quit]"));
    Emulator not_ansi({.environment = {{"TERM", "vt52"}}});
    CHECK(
        not_ansi.process().expect("This is line mode, because the terminal \"vt52\" has no ANSI"));
    Emulator unknown({.environment = {{"TERM", "no-such"}}});
    CHECK(unknown.shows("because this machine does not know the terminal \"no-such\""));
}

TEST_CASE("the Linux console gets no half blocks, and keeps the last move's underline") {
    Emulator large({{"--moves", "b2 a1"}, {{"TERM", "linux"}}});
    REQUIRE(large.shows("[Q Quit]"));
    CHECK_CONTAINS(large.screen(), "█");
    CHECK_FALSE((contains(large.screen(), "▀") || contains(large.screen(), "▄")));
    Emulator small({.arguments = {"--moves", "b2 a1"},
                    .environment = {{"TERM", "linux"}},
                    .cols = 20,
                    .rows = 8});
    REQUIRE(small.shows("Quit"));
    CHECK((contains(small.process().out(), ";4m") || contains(small.process().out(), "[4m")));
}

TEST_CASE("a stale LINES does not shrink the scrolling region") {
    Emulator game({.environment = {{"LINES", "12"}}, .rows = 30});
    REQUIRE(game.shows("[Q Quit]"));
    game.send("q");
    REQUIRE(game.process().wait_for_exit() == 0);
    CHECK_FALSE(contains(game.process().out(), "\x1b[1;12r"));
}

TEST_CASE("resuming after Ctrl-Z does not change the palette") {
    Process game({}, Process::On::Terminal);
    REQUIRE(game.expect("Quit"));
    game.send("\x1a");
    REQUIRE(game.expect("Quit"));
    CHECK_FALSE(contains(game.out(), "\x1b]104"));
}

TEST_CASE("an error during play still prints the Resume line") {
    const Finished game = run_shell("tictactoe --moves b2 </");
    CHECK(game.status == 1);
    CHECK(game.out.ends_with("Resume: tictactoe --moves \"b2\"\n"));
}

// The sanitizers reserve terabytes of address space, so they cannot start under these limits.
#ifndef __SANITIZE_ADDRESS__
TEST_CASE("a search still returns a move when memory or threads run out") {
    // This search takes 80 MB if it can get them.
    const Finished solve =
        run_shell("ulimit -d 25000; tictactoe solve --size 9x4 --win 4 --time 1000000 empty");
    CHECK_CONTAINS(solve.out, "\tx-wins\t");
    // The stack limit sets the size of each thread's stack, so no thread fits in the memory limit.
    const Finished tip = run_shell(
        "ulimit -s 200000; ulimit -v 150000; echo tip | tictactoe --size 19 --moves 'j10 k11'");
    CHECK_CONTAINS(tip.out, "Tip: ");
    CHECK(tip.status == 0);
}
#endif

TEST_CASE("quitting line mode does not wait for two computers to finish") {
    Process game(
        {{"--plain", "--size", "19", "--win", "9", "--x", "hard", "--o", "hard", "--moves", "j10"}},
        Process::On::Terminal);
    game.send("quit\n");
    CHECK(game.wait_for_exit() == 0);
    CHECK_CONTAINS(game.out(), "Resume: ");
}

TEST_CASE("a connection that died while the host was stopped does not take the seat") {
    Piped host(hosting());
    const Invitation invitation = host.invitation();
    Piped guest(invitation.joining());
    REQUIRE(guest.expect("Connected"));
    REQUIRE(host.expect("Connected"));
    host.signal(SIGSTOP);
    for (const char* const last_message : {"", "bye\n"})
        Connection(invitation.port).send(invitation.hello() + last_message);
    Connection marker(invitation.port);
    marker.send("tictactoe 99\n");
    host.signal(SIGCONT);
    CHECK(marker.read_to_end() == "refused version\n");
    host.send("b2\n");
    CHECK(guest.expect("X plays b2."));
    REQUIRE(host.expect("X plays b2."));
    CHECK_FALSE(contains(host.out(), "Disconnected"));
}

TEST_CASE("once the host has left, the guest is not asked to move") {
    Piped host(hosting({"--moves", "b2"}));
    Emulator guest(host.invitation().joining());
    REQUIRE(guest.shows("Your move (O)"));
    host.close_input();
    CHECK(guest.shows("Play has ended"));
    CHECK(guest.stops_showing("Your move"));
}

}  // namespace tictactoe::test
