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

    Home ada;
    Home alan;
};

}  // namespace

TEST_CASE_METHOD(HostedMatch, "host --continue skips newer matches played at one keyboard") {
    type_lines(at_home(ada, {"--plain", "--vs", "easy"}), "c1\n");
    play_keys(at_home(ada), "7");
    Seated host(ada, hosting({"--continue"}));
    Seated guest(alan, host.invitation().joining());
    REQUIRE(host.expect("Connected"));
    host.send("c3\n");
    REQUIRE(guest.expect("plays c3."));
    guest.quit();
    host.quit();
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
    // The score that was given with --score is on nobody's record.
    for (const Home* const home : {&ada, &alan})
        CHECK_CONTAINS(run(at_home(*home, {"--continue"}), "games\n").out,
                       "All time: Alan 1, Ada 0");
}

TEST_CASE("without --listen, line mode hosts on this machine only, and says how to change that") {
    const Finished host = run({{"host", "--port", "0"}});
    CHECK_CONTAINS(host.out, "tictactoe join 127.0.0.1:");
    CHECK(host.err == "Only this machine can join. To let another in, add --listen all.\n");
}

TEST_CASE_METHOD(HostedMatch, "without --listen, the full screen asks who may join") {
    Emulator host(at_home(ada, {"host", "--port", "0", "--continue"}));
    REQUIRE(host.shows("This machine only"));
    CHECK(host.shows("The network"));
    SECTION("Esc leaves") {
        host.send(keys::escape);
        CHECK(host.process().wait_for_exit() == 0);
    }
    SECTION("Enter hosts the match") {
        host.send("\r");
        const Invitation invitation = invitation_on(host);
        CHECK(invitation.address.starts_with("127.0.0.1:"));
        CHECK(host.shows("Ada 2, Alan 1"));
        Seated guest(alan, invitation.joining());
        CHECK(guest.expect("X (Ada) to move."));
    }
}

}  // namespace tictactoe::test
