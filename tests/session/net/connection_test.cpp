#include "helpers/catch.hpp"
#include "host_and_guest.hpp"

namespace tictactoe::test {

using namespace std::chrono_literals;

TEST_CASE("the host may move while it waits but cannot propose") {
    HostAndGuest terminals;
    CHECK(terminals.host.link().invitations.at(0) == "tictactoe join 192.0.2.5:7373 k7mq-3xwp");
    terminals.host.submit(at("b2"));
    terminals.host.submit(SimpleCommand::Undo);
    terminals.guest->submit(at("a1"));
    CHECK(terminals.host_log.ends_with("O is not connected, and so cannot agree.\n"));
    terminals.deliver_all();
    CHECK(terminals.guest->state().game == game_after("b2"));
    CHECK(terminals.guest_log.ends_with("Connected: you play O against X (Ada).\n"));
}

TEST_CASE("a connection without a valid first line learns only that it is refused") {
    HostAndGuest terminals;
    terminals.deliver_all();
    const std::string log = terminals.host_log;
    CHECK(terminals.send_from_outsider("tictactoe 2 k7mq3xwq 0 Eve\nask 0 reset\n") ==
          "refused code\n");
    CHECK(terminals.send_from_outsider("tictactoe 2 wrong 9\n") == "refused code\n");
    CHECK(terminals.send_from_outsider("tictactoe 99 k7mq3xwp 0\n") == "refused version\n");
    CHECK(terminals.send_from_outsider("tictactoe 2 k7mq3xwp 0 \x1b[2J\n") == "refused nonsense\n");
    CHECK(terminals.send_from_outsider("ask 0 reset\ntictactoe 2 k7mq3xwp 0\n") ==
          "refused nonsense\n");
    CHECK(terminals.send_from_outsider("ping\n") == "refused nonsense\n");
    CHECK(terminals.send_from_outsider(std::string(5000, 'a')) == "refused nonsense\n");
    for (const auto& [id, connection] : terminals.host.connections())
        CHECK(connection.closing == (id != terminals.id));
    CHECK(terminals.host_log == log);
}

TEST_CASE("a guest of release 1.0 is refused, even with the right code") {
    HostAndGuest terminals;
    CHECK(terminals.send_from_outsider("tictactoe 1 k7mq3xwp 0 Eve\n") == "refused version\n");
    CHECK(terminals.host.connections().at(terminals.outsider_id).closing);
    CHECK(terminals.host.link().waiting());
}

TEST_CASE("a first line must be complete within five seconds, even if bytes keep arriving") {
    HostAndGuest terminals;
    terminals.send_from_outsider("tic");
    CHECK(terminals.host.endpoint.deadline() == terminals.now + 5s);
    terminals.host.received(terminals.outsider_id, "tac", terminals.now + 4s);
    terminals.host.tick(terminals.now + 4999ms);
    CHECK_FALSE(terminals.host.connections().at(terminals.outsider_id).closing);
    terminals.host.tick(terminals.now + 5s);
    CHECK(terminals.host.connections().at(terminals.outsider_id).closing);
}

TEST_CASE("with too many silent connections, the host closes the oldest and keeps the guest") {
    HostAndGuest terminals;
    terminals.deliver_all();
    for (int i = 0; i < 200; ++i) {
        terminals.now += 1s;
        terminals.send_from_outsider("");
    }
    for (const auto& [id, connection] : terminals.host.connections())
        CHECK(connection.closing == (id < 0 && id >= -200 + 128));
}

TEST_CASE("pings keep an idle link up and silence takes it down") {
    HostAndGuest terminals;
    terminals.deliver_all();
    const auto pass = [&](std::chrono::seconds time, bool delivered) {
        for (const auto end = terminals.now + time; terminals.now < end;) {
            terminals.now += 1s;
            terminals.host.tick(terminals.now);
            terminals.guest->tick(terminals.now);
            if (delivered) terminals.deliver_all();
        }
    };
    pass(61s, true);
    CHECK(terminals.host.endpoint.deadline() == terminals.now + 5s);
    pass(14s, false);
    CHECK_FALSE(contains(terminals.host_log + terminals.guest_log, "Disconnected"));
    pass(1s, false);
    CHECK(terminals.host.link().state == Link::State::Disconnected);
    CHECK(terminals.guest_log.ends_with("Disconnected: there is no answer. Trying again.\n"));
    CHECK_FALSE(terminals.guest->link().ended);
}

TEST_CASE(
    "the host ignores a guest's illegal commands, and drops a guest that sends an invalid line") {
    HostAndGuest terminals;
    CHECK(terminals.send_from_outsider("tictactoe 2 k7mq3xwp 0\r\nask 0 a1\nping\n")
              .ends_with("x/0,0,0/ - Ada\nignored\n"));
    terminals.host.submit(at("b2"));
    std::string& unsent = terminals.host.connections().at(terminals.outsider_id).unsent;
    unsent.clear();
    terminals.host.received(terminals.outsider_id,
                            "ask 1 d1\nask 1 b2\nask 0 a1\nask 2 a1\ndid o a1\n", {});
    CHECK(unsent == "ignored\nignored\nignored\nignored\nrefused nonsense\n");
    CHECK(terminals.host.state().game == game_after("b2"));
    CHECK(terminals.host_log.ends_with("Disconnected: O sent nonsense.\n"));
}

TEST_CASE("a guest that never reads is dropped") {
    HostAndGuest terminals;
    terminals.deliver_all();
    for (int i = 0; i < 9000; ++i) terminals.host.received(terminals.id, "ask 9 a1\n", {});
    terminals.host.tick({});
    CHECK(terminals.host.link().state == Link::State::Disconnected);
}

TEST_CASE("the guest leaves a host that breaks the rules") {
    const std::string lines =
        GENERATE("did x b2\n", "did x d4\n", "did x a1\ndid x a2\n", "did x a1\ndid o a2\n",
                 "did x reset\ndid o reset\n", "did x no\n", "ignored\n", "ask 0 a1\n",
                 "welcome 1 classic 3x3 3 x x/9,0,0/ -\n", "\x1b[2J\n");
    CAPTURE(lines);
    HostAndGuest terminals(after("b2 c3"));
    terminals.deliver_all();
    terminals.guest->received(terminals.id, lines, {});
    CHECK(terminals.guest->link().failed());
    CHECK(terminals.guest->state().game.moves().size() == (contains(lines, "x a1") ? 3U : 2U));
    CHECK(terminals.guest->state().score() == Score{});
}

TEST_CASE("the host cannot change what the guest asked for") {
    HostAndGuest terminals(after("b2"));
    terminals.deliver_all();
    terminals.guest->submit(at("a1"));
    terminals.guest->received(terminals.id, "did o b1\n", {});
    CHECK(terminals.guest_log.ends_with("the host broke the rules.\n"));
}

TEST_CASE("a guest that is refused says why") {
    HostAndGuest terminals;
    SECTION("code") {
        terminals.start_guest("aaaaaaaa");
        terminals.deliver_all();
        CHECK_CONTAINS(terminals.guest_log, "cannot join 192.0.2.5:7373: the code is wrong.");
    }
    SECTION("version") {
        terminals.guest->received(terminals.id, "refused version\n", {});
        CHECK_CONTAINS(terminals.guest_log, "another version");
    }
    SECTION("silence") {
        terminals.guest->tick(terminals.now + 5s);
        CHECK_CONTAINS(terminals.guest_log, "no answer");
    }
    CHECK(terminals.guest->link().failed());
}

TEST_CASE("only the guest that joined last may come back by itself") {
    HostAndGuest terminals;
    terminals.deliver_all();
    SECTION("displaced while connected") {
        terminals.send_from_outsider("tictactoe 2 k7mq3xwp 0 Eve\n");
    }
    SECTION("displaced while cut off") {
        terminals.guest->closed(terminals.id);
        terminals.send_from_outsider("tictactoe 2 k7mq3xwp 0 Eve\n");
        terminals.connect();
    }
    terminals.deliver_all();
    CHECK(terminals.guest_log.ends_with("another terminal has taken this seat.\n"));
    terminals.guest->submit(at("b2"));
    CHECK_CONTAINS(terminals.guest_log, "Play has ended: another terminal");
    CHECK(terminals.guest->link().failed());
    CHECK(terminals.host.link().connected());
    CHECK(terminals.host.state().setup.players.o.name == "Eve");
}

TEST_CASE("a guest is not displaced by its own delayed attempt to reconnect") {
    HostAndGuest terminals;
    terminals.deliver_all();
    terminals.send_from_outsider("tictactoe 2 k7mq3xwp 1 Alan\n");
    terminals.deliver_all();
    REQUIRE(terminals.guest->endpoint.needs_connection());
    terminals.connect();
    terminals.deliver_all();
    CHECK(terminals.guest_log.ends_with("Connected: you play O against X (Ada).\n"));
}

TEST_CASE("each side says goodbye") {
    HostAndGuest terminals;
    terminals.deliver_all();
    SECTION("the host") {
        terminals.host.endpoint.leave();
        terminals.deliver_all();
        CHECK(terminals.guest->link().cause == Link::Cause::HostLeft);
    }
    SECTION("the guest") {
        terminals.guest->endpoint.leave();
        terminals.deliver_all();
        CHECK(terminals.host_log.ends_with("Disconnected: O (Alan) has left.\n"));
    }
}

TEST_CASE("a guest warns that its move may be lost if the link breaks before the answer") {
    HostAndGuest terminals(after("b2"));
    terminals.deliver_all();
    terminals.guest->submit(at("a1"));
    terminals.guest->closed(terminals.id);
    CHECK_CONTAINS(terminals.guest_log, "may not have counted");
    CHECK_FALSE(terminals.guest->endpoint.awaiting());
}

}  // namespace tictactoe::test
