#include "home.hpp"
#include "hosting.hpp"

namespace tictactoe::test {
namespace {

/// A Seated is a program in line mode at a terminal, which saves its match in the given home.
struct Seated : Process {
    Seated(const Home& home, const Launch& launch)
        : Process(in_line_mode(home, launch.arguments), On::Terminal) {}

    static Launch in_line_mode(const Home& home, Arguments arguments) {
        arguments.emplace_back("--plain");
        return at_home(home, std::move(arguments));
    }

    Invitation invitation() {
        REQUIRE(expect(" to move."));
        return Invitation(out());
    }

    void quit() {
        send("quit\n");
        REQUIRE(wait_for_exit() == 0);
    }
};

/// Returns each match in the form "Ada, Alan, 2,1,0, b2 a1", starting with the one played last.
Rows matches_in(const Home& home) {
    return home.select(
        "SELECT x_name || ', ' || o_name || ', ' || score_before || ', ' || moves FROM matches"
        " ORDER BY play_order DESC");
}

/// This fixture is a match that Ada has hosted and Alan has joined, each from their own home.
struct HostedMatch {
    HostedMatch() {
        Seated host(ada, hosting({"--name", "Ada", "--score", "2,1,0", "--moves", "b2"}));
        Seated guest(alan, host.invitation().joining({"--name", "Alan"}));
        REQUIRE(guest.expect("Connected"));
        guest.send("a1\n");
        REQUIRE(guest.expect("plays a1."));
        guest.quit();
        host.quit();
    }

    /// Continues the match from Ada's home, where she plays c3 against this guest.
    void continue_with(const Home& home, const Arguments& guest_options) const {
        Seated host(ada, hosting({"--continue"}));
        Seated guest(home, host.invitation().joining(guest_options));
        REQUIRE(host.expect("Connected"));
        host.send("c3\n");
        REQUIRE(guest.expect("plays c3."));
        guest.quit();
        host.quit();
    }

    Home ada;
    Home alan;
};

}  // namespace

TEST_CASE_METHOD(HostedMatch, "a guest with another name plays in a copy of the hosted match") {
    const Home eve;
    continue_with(eve, {"--name", "Eve"});
    CHECK(matches_in(ada) == Rows{"Ada, Eve, 2,1,0, b2 a1 c3", "Ada, Alan, 2,1,0, b2 a1"});
    CHECK(ada.select("SELECT o_wins FROM matches ORDER BY o_name") == Rows{"1", "0"});
}

TEST_CASE_METHOD(HostedMatch, "a guest who rejoins, with or without a name, keeps one entry") {
    continue_with(alan, GENERATE(Arguments{}, Arguments{"--name", "Alan"}));
    CHECK(matches_in(ada) == Rows{"Ada, Alan, 2,1,0, b2 a1 c3"});
    CHECK(matches_in(alan) == Rows{"Ada, Alan, 2,1,0, b2 a1 c3"});
}

TEST_CASE_METHOD(HostedMatch, "host --continue skips newer matches played at one keyboard") {
    type_lines(at_home(ada, {"--plain", "--vs", "easy"}), "c1\n");
    play_keys(at_home(ada), "7");
    continue_with(alan, {});
    CHECK(matches_in(ada).at(0) == "Ada, Alan, 2,1,0, b2 a1 c3");
    CHECK(matches_in(ada).size() == 3);
}

TEST_CASE_METHOD(HostedMatch, "the former guest can host the match, and keeps their own wins") {
    Seated host(alan, hosting({"--continue"}));
    Seated guest(ada, host.invitation().joining({"--name", "Ada"}));
    REQUIRE(guest.expect("Connected: you play O against X (Alan)."));
    for (const auto& [by_ada, by_alan] : {std::pair{"c3\n", "b1\n"}, {"a2\n", "c1\n"}}) {
        guest.send(by_ada);
        REQUIRE(host.expect("O (Ada) plays"));
        host.send(by_alan);
        REQUIRE(guest.expect("X (Alan) plays"));
    }
    guest.quit();
    host.quit();
    CHECK(matches_in(ada).at(0) == "Alan, Ada, 1,2,0, b2 a1 c3 b1 a2 c1");
    CHECK(matches_in(alan).at(0) == matches_in(ada).at(0));
    CHECK_CONTAINS(run(at_home(ada, {"--continue"}), "games\n").out, "All time: Alan 2, Ada 2");
    // The score from before Alan first joined is not part of the record in Alan's home.
    CHECK_CONTAINS(run(at_home(alan, {"--continue"}), "games\n").out, "All time: Alan 1, Ada 0");
}

TEST_CASE_METHOD(HostedMatch, "a guest's score survives a new match that began while it was away") {
    Seated host(ada, hosting({"--continue"}));
    Invitation invitation = host.invitation();
    Relay relay(invitation.port);
    invitation.address = relay.address();
    Seated guest(alan, invitation.joining({"--name", "Alan"}));
    REQUIRE(guest.expect("Connected"));
    guest.send("new\n");
    REQUIRE(host.expect("to agree"));
    relay.set(Relay::Mode::Stalled);
    host.send("new\nscore\n");
    REQUIRE(host.expect("Score: X 0, O 0"));
    relay.set(Relay::Mode::Cut);
    REQUIRE(guest.expect("Disconnected"));
    relay.set(Relay::Mode::Open);
    REQUIRE(guest.expect("Connected"));
    host.send("c1\n");
    REQUIRE(guest.expect("plays c1."));
    guest.quit();
    CHECK(matches_in(alan) == Rows{"Ada, Alan, 0,0,0, c1", "Ada, Alan, 2,1,0, b2 a1"});
}

}  // namespace tictactoe::test
