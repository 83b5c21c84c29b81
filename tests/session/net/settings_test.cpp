#include "helpers/catch.hpp"
#include "host_and_guest.hpp"
#include "session/match/record.hpp"
#include "session/net/invitation.hpp"

namespace tictactoe::test {
namespace {

Setup with_name(Setup setup, Player player, const std::string& name) {
    setup.players[player].name = name;
    return setup;
}

struct ConnectedPair : HostAndGuest {
    ConnectedPair() { deliver_all(); }

    void play(const std::string& moves) {
        for (const std::string_view move : strings::words(moves)) {
            if (host.state().actor() == Player::X)
                host.submit(at(std::string(move)));
            else
                guest->submit(at(std::string(move)));
            deliver_all();
        }
    }

    void rejoin() {
        deliver_all();
        REQUIRE(guest->endpoint.needs_connection());
        connect();
        deliver_all();
    }

    void check_in_step_and_never_disconnected() const {
        CHECK(host.match.snapshot() == guest->match.snapshot());
        CHECK(host.match.proposal() == guest->match.proposal());
        CHECK_FALSE(contains(host_log + guest_log, "Disconnected"));
    }
};

}  // namespace

TEST_CASE_METHOD(ConnectedPair, "either player changes their own name in the middle of a game") {
    play("b2 a1");
    host.submit(SimpleCommand::Reset);
    deliver_all();
    const Player player = GENERATE(Player::X, Player::O);
    const Setup renamed = with_name(host.state().setup, player, "Grace");
    if (player == Player::X)
        host.submit(renamed);
    else
        guest->submit(renamed);
    rejoin();
    play("c3 a3");
    CHECK(guest->state() == after("b2 a1 c3 a3", renamed));
    check_in_step_and_never_disconnected();
}

TEST_CASE_METHOD(ConnectedPair, "both players change their names at once") {
    host.submit(with_name(host.state().setup, Player::X, "Grace"));
    guest->submit(with_name(guest->state().setup, Player::O, "Edsger"));
    rejoin();
    CHECK(messages::standing(host.state()) == "Grace 0, Edsger 0");
    check_in_step_and_never_disconnected();
}

TEST_CASE_METHOD(ConnectedPair,
                 "a move that is made while the guest rejoins is played afterwards") {
    play("b2");
    guest->submit(with_name(guest->state().setup, Player::O, "Edsger"));
    guest->submit(at("a1"));
    rejoin();
    CHECK(host.state().game == game_after("b2 a1"));
    check_in_step_and_never_disconnected();
}

TEST_CASE_METHOD(ConnectedPair, "only the host changes the game, and only between games") {
    Setup ultimate = host.state().setup;
    ultimate.variant = ultimate_game;
    const auto reason = [&](Player by, const Setup& setup) {
        return host.match.why_refused(by, setup).value().reason;
    };
    using enum Refusal::Reason;
    CHECK(reason(Player::O, ultimate) == NotYourSetting);
    CHECK(reason(Player::X, with_name(host.state().setup, Player::O, "Eve")) == NotYourSetting);
    CHECK(reason(Player::O, with_name(host.state().setup, Player::O, "")) == NameNeeded);
    play("a1 a2");
    CHECK(reason(Player::X, ultimate) == NotBetweenGames);
    play("b1 b2 c1");
    host.submit(ultimate);
    rejoin();
    play("e5 d4");
    CHECK(guest->state() == after("e5 d4", ultimate));
    check_in_step_and_never_disconnected();
}

TEST_CASE_METHOD(ConnectedPair, "a guest that does not come back is reported on both sides") {
    host.submit(with_name(host.state().setup, Player::X, "Grace"));
    deliver_all();
    for (const net::Time time : {now, now + net::Endpoint::rejoin_timeout}) {
        CHECK((host.link().connected() && guest->link().connected()));
        host.tick(time);
        guest->tick(time);
    }
    CHECK_FALSE((host.link().connected() || guest->link().connected()));
    rejoin();
    CHECK(guest->link().connected());
    CHECK(guest->state() == host.state());
}

TEST_CASE("an invitation is found in whatever is copied with it") {
    const std::string text = GENERATE(
        "tictactoe join 192.0.2.5:7000 k7mq-3xwp", "  tictactoe join 192.0.2.5:7000 K7MQ-3XWP\r\n",
        "\"tictactoe join 192.0.2.5:7000 k7mq-3xwp\"", "'tictactoe join 192.0.2.5:7000 k7mq-3xwp'",
        "ada@home:~$ ./tictactoe join 192.0.2.5:7000\n    k7mq-3xwp\n",
        "Join me: “tictactoe join 192.0.2.5:7000 k7mq-3xwp”.",
        "To come back: tictactoe join 192.0.2.5:7000 k7mq-3xwp.");
    CAPTURE(text);
    CHECK(net::find_invitation(text) == net::Invitation{{"192.0.2.5", 7000}, "k7mq3xwp"});
}

TEST_CASE("an invitation's name and IPv6 address are read as a shell reads them") {
    const std::string name = GENERATE("Alan", "Alan T", "O'Hara \"Z\" \\", "Zoë");
    const std::string quote = GENERATE("", "\"", "`");
    const std::string text = quote +
                             "tictactoe join '[2001:db8::1]:7373' abcd --name=" + shell_word(name) +
                             quote + "\n";
    CAPTURE(text);
    CHECK(net::find_invitation(text) == net::Invitation{{"2001:db8::1"}, "abcd", name});
}

TEST_CASE("other text is not taken for an invitation") {
    CHECK_FALSE(net::find_invitation(GENERATE("", "Ada Lovelace", "join the club", "tictactoe join",
                                              "tictactoe join 192.0.2.5:99999 k7mq-3xwp")));
}

}  // namespace tictactoe::test
