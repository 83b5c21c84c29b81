#include <algorithm>
#include <csignal>

#include "hosting.hpp"

namespace tictactoe::test {
namespace {

long bells(Emulator& game) {
    return std::ranges::count(game.process().out(), '\a');
}

}  // namespace

TEST_CASE("a full-screen host plays a game and a rematch against a line-mode guest") {
    Emulator host(hosting({"--name", "Ada", "--no-save"}));
    const Invitation invitation = invitation_on(host);
    CHECK_CONTAINS(host.screen(), "Waiting");
    CHECK_FALSE(host.modes().mouse);
    Piped guest(invitation.joining({"--name", "Alan"}));
    REQUIRE(guest.expect("Connected: you play O against X (Ada)."));
    REQUIRE(host.shows("Connected as X"));
    CHECK(host.modes().mouse);

    for (const std::string moves : {"14", "25"}) {
        host.send(moves.substr(0, 1));
        REQUIRE(guest.expect("O (Alan) to move."));
        guest.send(moves.substr(1) + "\n");
        REQUIRE(host.shows(moves == "14" ? "plays the middle left." : "plays the centre."));
    }
    host.send("3");
    REQUIRE(guest.expect("Score: X 1, O 0, draws 0\nX (Ada) wins: a1 b1 c1.\n"));
    REQUIRE(host.shows("You win"));
    CHECK(bells(host) == 3);

    guest.send("review\nreset\n");
    CHECK(guest.expect("Move 2: O (Alan) played a2"));
    REQUIRE(host.shows("proposes to play again. R agrees, Esc declines."));
    host.send("r");
    REQUIRE(guest.expect("O (Alan) to move."));
    guest.send("b2\n");
    REQUIRE(host.shows("Alan plays the centre."));

    host.send("q");
    CHECK(host.process().wait_for_exit() == 0);
    CHECK(guest.wait_for_exit() == 0);
    const std::string resume =
        "Resume: tictactoe --moves \"b2\" --first o --alternate --score 1,0,0 --x-name Ada "
        "--o-name Alan --new-first x";
    CHECK(guest.out().ends_with("the host has left.\nX (Ada) to move.\n" + resume + "\n"));
    CHECK_CONTAINS(host.process().out(), resume);
}

TEST_CASE("a full-screen guest takes the host's board and can decline") {
    Piped host(hosting({"--size", "19", "--moves", "a1", "--score", "2,1,3"}));
    Emulator guest(host.invitation().joining({"--no-bell"}));
    REQUIRE(guest.shows("19x19, five in a row"));
    guest.send(keys::enter);
    REQUIRE(host.expect("O plays j10."));
    host.send("new\n");
    REQUIRE(guest.shows("N agrees"));
    guest.send(keys::escape);
    REQUIRE(host.expect("O declines.\nX to move.\n"));
    guest.send("u");
    REQUIRE(host.expect("Type undo to agree, or no to decline.\nX to move.\n"));
    host.send("no\n");
    REQUIRE(guest.shows("X declines."));

    for (const auto& [key, refusal] : {std::pair{"t", "Tip is off"},
                                       {"c", "Coach is off"},
                                       {"y", "Redo is off"},
                                       {":past\r", "Past matches are off"},
                                       {"v", "until the game is over"}}) {
        guest.send(key);
        CHECK(guest.shows(refusal));
    }
    CHECK(bells(guest) == 0);
}

TEST_CASE("a killed guest joins again with nothing lost") {
    Piped host(hosting({"--moves", "b2", "--score", "2,1,3"}));
    const Invitation invitation = host.invitation();
    {
        Piped guest(invitation.joining());
        guest.send("a1\n");
        REQUIRE(host.expect("O plays a1."));
    }
    REQUIRE(host.expect("Disconnected"));
    host.send("c3\n");
    REQUIRE(host.expect("O to move."));
    const Finished again = run(invitation.joining({"--screen-reader"}), "score\nc1\n");
    CHECK_CONTAINS(again.out, "Row 3: empty, empty, X.");
    CHECK_CONTAINS(again.out, "Score: X 2, O 1, draws 3\n");
    CHECK_CONTAINS(again.out, "--moves \"b2 a1 c3 c1\"");
    CHECK(again.status == 0);
    CHECK(host.expect("Disconnected: O has left."));
}

TEST_CASE("a displaced guest is told and stops") {
    Piped host(hosting());
    const Invitation invitation = host.invitation();
    Piped first(invitation.joining());
    REQUIRE(first.expect("Connected"));
    Piped second(invitation.joining());
    CHECK(first.wait_for_exit() == 1);
    CHECK_CONTAINS(first.out(), "Disconnected: another terminal has taken this seat.");
    host.send("b2\n");
    CHECK(second.expect("X plays b2."));
}

TEST_CASE("both sides see a link cut or stalled and the guest comes back by itself") {
    Piped host(hosting({"--moves", "b2"}));
    Invitation invitation = host.invitation();
    Relay relay(invitation.port);
    invitation.address = relay.address();
    Emulator guest(invitation.joining());
    REQUIRE(guest.shows("Connected"));

    for (const Relay::Mode mode : {Relay::Mode::Cut, Relay::Mode::Stalled}) {
        relay.set(mode);
        REQUIRE(guest.shows("Disconnected"));
        REQUIRE(host.expect("Disconnected"));
        relay.set(Relay::Mode::Open);
        REQUIRE(guest.shows("Connected as O"));
        REQUIRE(host.expect("Connected"));
    }
    guest.send("1");
    CHECK(host.expect("O plays a1."));
}

TEST_CASE("the guest outlives the host and leaves with the Resume line") {
    const int signal = GENERATE(SIGKILL, SIGTERM);
    Piped host(hosting({"--moves", "b2"}));
    Emulator guest(host.invitation().joining({"--no-save"}));
    REQUIRE(guest.shows("Connected"));
    host.signal(signal);
    REQUIRE(guest.shows(signal == SIGKILL ? "Trying again." : "The host has left."));
    guest.send("q");
    CHECK(guest.process().wait_for_exit() == 0);
    CHECK_CONTAINS(guest.screen(), "Resume: tictactoe --moves \"b2\"");
}

TEST_CASE("IPv6 works through a shell where there is IPv6") {
    Piped host(hosting({"--listen", "::1"}));
    host.wait_until([&] { return contains(host.out(), "to move") || !host.err().empty(); });
    if (!host.err().empty()) {
        CHECK_CONTAINS(host.err(), "cannot listen on [::1]:0");
        return;
    }
    const Invitation invitation = host.invitation();
    CHECK(invitation.address.starts_with("'[::1]:"));
    CHECK_CONTAINS(run_shell("tictactoe join " + invitation.address + " " + invitation.code).out,
                   "Connected");
}

TEST_CASE("Q works while waiting and while connecting") {
    const os::Listener silent("127.0.0.1", 0);
    const Launch joining{{"join", "127.0.0.1:" + std::to_string(silent.port()), "k7mq-3xwp"}};
    for (const Launch& launch : {hosting(), joining}) {
        Emulator game(launch);
        REQUIRE(game.shows("Waiting"));
        game.send("5q");
        CHECK(game.process().wait_for_exit() == 0);
        CHECK_FALSE(contains(game.screen(), "Resume"));
        Piped piped(launch);
        piped.send("quit\n");
        CHECK(piped.wait_for_exit() == 0);
    }
}

TEST_CASE("line mode on a terminal prints a connection message on its own line") {
    Emulator host(hosting({"--plain"}));
    REQUIRE(host.shows("X to move.\n>"));
    const Piped guest(Invitation(host.screen()).joining());
    CHECK(host.shows("\nConnected: you play X against O."));
}

TEST_CASE("a script's quit does not overtake its moves") {
    const os::Listener silent("127.0.0.1", 0);
    const Finished guest =
        run({{"join", "127.0.0.1:" + std::to_string(silent.port()), "k7mq-3xwp"}}, "a1\nquit\n");
    CHECK(guest.status == 1);
    CHECK_CONTAINS(guest.err, "there is no answer");
}

TEST_CASE("a guest that cannot write names the cause") {
    SKIP_UNLESS(std::filesystem::exists("/dev/full"), "this system has no /dev/full");
    Piped host(hosting());
    const Invitation invitation = host.invitation();
    CHECK_CONTAINS(
        run_shell("tictactoe join " + invitation.address + " " + invitation.code + " >/dev/full")
            .err,
        "No space left");
}

TEST_CASE("the smallest window still shows the connection status") {
    Piped host(hosting());
    Launch launch = host.invitation().joining();
    launch.cols = 20;
    launch.rows = 8;
    Emulator guest(launch);
    CHECK(guest.shows("Connected"));
    host.close_input();
    CHECK(guest.shows("Disconnected"));
}

}  // namespace tictactoe::test
