#include "helpers/catch.hpp"
#include "pair.hpp"

namespace tictactoe::test {

using namespace std::chrono_literals;

TEST_CASE("the host may move while it waits but cannot propose") {
    Pair pair;
    CHECK(pair.host.link().invitations.at(0) == "tictactoe join 192.0.2.5:7373 k7mq-3xwp");
    pair.host.submit(at("b2"));
    pair.host.submit(SimpleCommand::Undo);
    pair.guest->submit(at("a1"));
    CHECK(pair.host_heard.ends_with("O is not connected, and so cannot agree.\n"));
    pair.drain();
    CHECK(pair.guest->state().game == game_after("b2"));
    CHECK(pair.guest_heard.ends_with("Connected: you play O against X (Ada).\n"));
}

TEST_CASE("a stranger is told only that it is refused") {
    Pair pair;
    pair.drain();
    const std::string heard = pair.host_heard;
    CHECK(pair.knock("tictactoe 2 k7mq3xwq 0 Eve\nask 0 reset\n") == "refused code\n");
    CHECK(pair.knock("tictactoe 2 wrong 9\n") == "refused code\n");
    CHECK(pair.knock("tictactoe 99 k7mq3xwp 0\n") == "refused version\n");
    CHECK(pair.knock("tictactoe 2 k7mq3xwp 0 \x1b[2J\n") == "refused nonsense\n");
    CHECK(pair.knock("ask 0 reset\ntictactoe 2 k7mq3xwp 0\n") == "refused nonsense\n");
    CHECK(pair.knock("ping\n") == "refused nonsense\n");
    CHECK(pair.knock(std::string(5000, 'a')) == "refused nonsense\n");
    for (const auto& [id, wire] : pair.host.wires()) CHECK(wire.finished == (id != pair.id));
    CHECK(pair.host_heard == heard);
}

TEST_CASE("a guest of release 1.0 is refused, even with the right code") {
    Pair pair;
    CHECK(pair.knock("tictactoe 1 k7mq3xwp 0 Eve\n") == "refused version\n");
    CHECK(pair.host.wires().at(pair.stranger).finished);
    CHECK(pair.host.link().waiting());
}

TEST_CASE("a stranger has five seconds however it trickles") {
    Pair pair;
    pair.knock("tic");
    CHECK(pair.host.side.deadline() == pair.now + 5s);
    pair.host.received(pair.stranger, "tac", pair.now + 4s);
    pair.host.tick(pair.now + 4999ms);
    CHECK_FALSE(pair.host.wires().at(pair.stranger).finished);
    pair.host.tick(pair.now + 5s);
    CHECK(pair.host.wires().at(pair.stranger).finished);
}

TEST_CASE("a crowd pushes out its own oldest and never the guest") {
    Pair pair;
    pair.drain();
    for (int i = 0; i < 200; ++i) {
        pair.now += 1s;
        pair.knock("");
    }
    for (const auto& [id, wire] : pair.host.wires())
        CHECK(wire.finished == (id < 0 && id >= -200 + 128));
}

TEST_CASE("pings keep an idle link up and silence takes it down") {
    Pair pair;
    pair.drain();
    const auto pass = [&](std::chrono::seconds time, bool carried) {
        for (const auto end = pair.now + time; pair.now < end;) {
            pair.now += 1s;
            pair.host.tick(pair.now);
            pair.guest->tick(pair.now);
            if (carried) pair.drain();
        }
    };
    pass(61s, true);
    CHECK(pair.host.side.deadline() == pair.now + 5s);
    pass(14s, false);
    CHECK_FALSE(contains(pair.host_heard + pair.guest_heard, "Disconnected"));
    pass(1s, false);
    CHECK(pair.host.link().state == Link::State::Disconnected);
    CHECK(pair.guest_heard.ends_with("Disconnected: there is no answer. Trying again.\n"));
    CHECK_FALSE(pair.guest->link().ended);
}

TEST_CASE("the host ignores a guest's illegal acts and drops one that talks nonsense") {
    Pair pair;
    CHECK(pair.knock("tictactoe 2 k7mq3xwp 0\r\nask 0 a1\nping\n")
              .ends_with("x/0,0,0/ - Ada\nignored\n"));
    pair.host.submit(at("b2"));
    std::string& unsent = pair.host.wires().at(pair.stranger).unsent;
    unsent.clear();
    pair.host.received(pair.stranger, "ask 1 d1\nask 1 b2\nask 0 a1\nask 2 a1\ndid o a1\n", {});
    CHECK(unsent == "ignored\nignored\nignored\nignored\nrefused nonsense\n");
    CHECK(pair.host.state().game == game_after("b2"));
    CHECK(pair.host_heard.ends_with("Disconnected: O sent nonsense.\n"));
}

TEST_CASE("a guest that never reads is dropped") {
    Pair pair;
    pair.drain();
    for (int i = 0; i < 9000; ++i) pair.host.received(pair.id, "ask 9 a1\n", {});
    pair.host.tick({});
    CHECK(pair.host.link().state == Link::State::Disconnected);
}

TEST_CASE("the guest leaves a host that breaks the rules") {
    const std::string lines =
        GENERATE("did x b2\n", "did x d4\n", "did x a1\ndid x a2\n", "did x a1\ndid o a2\n",
                 "did x reset\ndid o reset\n", "did x no\n", "ignored\n", "ask 0 a1\n",
                 "welcome 1 classic 3x3 3 x x/9,0,0/ -\n", "\x1b[2J\n");
    CAPTURE(lines);
    Pair pair(after("b2 c3"));
    pair.drain();
    pair.guest->received(pair.id, lines, {});
    CHECK(pair.guest->link().failed());
    CHECK(pair.guest->state().game.moves().size() == (contains(lines, "x a1") ? 3U : 2U));
    CHECK(pair.guest->state().score() == Score{});
}

TEST_CASE("the host cannot change what the guest asked for") {
    Pair pair(after("b2"));
    pair.drain();
    pair.guest->submit(at("a1"));
    pair.guest->received(pair.id, "did o b1\n", {});
    CHECK(pair.guest_heard.ends_with("the host broke the rules.\n"));
}

TEST_CASE("a guest that is refused says why") {
    Pair pair;
    SECTION("code") {
        pair.start_guest("aaaaaaaa");
        pair.drain();
        CHECK_CONTAINS(pair.guest_heard, "cannot join 192.0.2.5:7373: the code is wrong.");
    }
    SECTION("version") {
        pair.guest->received(pair.id, "refused version\n", {});
        CHECK_CONTAINS(pair.guest_heard, "another version");
    }
    SECTION("silence") {
        pair.guest->tick(pair.now + 5s);
        CHECK_CONTAINS(pair.guest_heard, "no answer");
    }
    CHECK(pair.guest->link().failed());
}

TEST_CASE("only the guest that joined last may come back by itself") {
    Pair pair;
    pair.drain();
    SECTION("displaced while connected") {
        pair.knock("tictactoe 2 k7mq3xwp 0 Eve\n");
    }
    SECTION("displaced while cut off") {
        pair.guest->closed(pair.id);
        pair.knock("tictactoe 2 k7mq3xwp 0 Eve\n");
        pair.connect();
    }
    pair.drain();
    CHECK(pair.guest_heard.ends_with("another terminal has taken this seat.\n"));
    pair.guest->submit(at("b2"));
    CHECK_CONTAINS(pair.guest_heard, "Play has ended: another terminal");
    CHECK(pair.guest->link().failed());
    CHECK(pair.host.link().connected());
    CHECK(pair.host.state().setup.players.o.name == "Eve");
}

TEST_CASE("a guest's own late retry does not stop it") {
    Pair pair;
    pair.drain();
    pair.knock("tictactoe 2 k7mq3xwp 1 Alan\n");
    pair.drain();
    CHECK(pair.guest_heard.ends_with("Trying again.\n"));
}

TEST_CASE("each side says goodbye") {
    Pair pair;
    pair.drain();
    SECTION("the host") {
        pair.host.side.leave();
        pair.drain();
        CHECK(pair.guest->link().cause == Link::Cause::HostLeft);
    }
    SECTION("the guest") {
        pair.guest->side.leave();
        pair.drain();
        CHECK(pair.host_heard.ends_with("Disconnected: O (Alan) has left.\n"));
    }
}

TEST_CASE("a guest says when a break leaves its move in doubt") {
    Pair pair(after("b2"));
    pair.drain();
    pair.guest->submit(at("a1"));
    pair.guest->closed(pair.id);
    CHECK_CONTAINS(pair.guest_heard, "may not have counted");
    CHECK_FALSE(pair.guest->side.awaiting());
}

}  // namespace tictactoe::test
