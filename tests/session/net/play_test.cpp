#include <random>

#include "helpers/catch.hpp"
#include "host_and_guest.hpp"
#include "session/match/notation.hpp"

namespace tictactoe::test {
namespace {

/// Holds a host and a guest that are already connected.
struct ConnectedMatch : HostAndGuest {
    explicit ConnectedMatch(const std::string& moves = "")
        : HostAndGuest(after(moves, {.players = {{"Ada"}}, .alternate = true})) {
        deliver_all();
    }

    void x(const Command& command) {
        host.submit(command);
        deliver_all();
    }

    void o(const Command& command) {
        guest->submit(command);
        deliver_all();
    }

    /// Checks that both terminals have the same match, and returns its moves.
    std::string moves() const {
        CHECK(guest->state() == host.state());
        CHECK(guest->match.proposal() == host.match.proposal());
        return to_string(host.state().game.moves());
    }
};

}  // namespace

TEST_CASE("two sides play a game and a rematch that O opens") {
    ConnectedMatch match("a1 a2 b1");
    match.o(at("b2"));
    match.x(at("c1"));
    CHECK(match.guest->state().score() == Score{1, 0, 0});
    match.o(SimpleCommand::Reset);
    CHECK(match.moves() == x_wins);
    match.x(SimpleCommand::Reset);
    match.o(at("c3"));
    CHECK(match.moves() == "c3");
    CHECK(match.host_log.ends_with(
        "O (Alan) proposes to play again.\nX (Ada) agrees.\nNew game.\nO (Alan) plays c3.\n"));
}

TEST_CASE("neither side moves out of turn or onto a taken square") {
    ConnectedMatch match("b2");
    match.x(at("a1"));
    CHECK(match.host_log.ends_with("It is not your turn. Wait for O (Alan).\n"));
    match.o(at("b2"));
    CHECK(match.guest_log.ends_with("b2 is taken.\n"));
    match.o(at("a1"));
    match.o(at("a2"));
    CHECK(match.moves() == "b2 a1");
}

TEST_CASE("a proposal changes nothing until the other player agrees") {
    ConnectedMatch match("b2 a1");
    match.x(SimpleCommand::Undo);
    CHECK(match.guest_log.ends_with("X (Ada) proposes to undo b2 a1.\n"));
    CHECK(match.guest->match.proposal() == Proposal{Player::X, SimpleCommand::Undo});

    SECTION("agreed") {
        match.o(SimpleCommand::Undo);
        CHECK(match.moves().empty());
    }
    SECTION("declined") {
        match.o(SimpleCommand::Decline);
        CHECK(match.host_log.ends_with("O (Alan) declines.\n"));
        CHECK(match.moves() == "b2 a1");
    }
    SECTION("withdrawn by a move") {
        match.x(at("c3"));
        CHECK(match.guest_log.ends_with("withdraws the proposal.\nX (Ada) plays c3.\n"));
    }
    SECTION("a player cannot agree to their own proposal") {
        match.x(SimpleCommand::Undo);
        CHECK(match.moves() == "b2 a1");
        match.x(SimpleCommand::Decline);
    }
    SECTION("replaced by the other player's proposal") {
        match.o(SimpleCommand::NewMatch);
        CHECK(match.moves() == "b2 a1");
        match.x(SimpleCommand::NewMatch);
        CHECK(match.moves().empty());
    }
    SECTION("lost with the connection") {
        match.start_guest();
        match.deliver_all();
    }
    CHECK_FALSE(match.host.match.proposal());
    CHECK_FALSE(match.guest->match.proposal());
}

TEST_CASE("an agreed undo goes back to the turn of the player who asked") {
    ConnectedMatch match("b2 a1 c3 a3");
    match.o(SimpleCommand::Undo);
    match.x(SimpleCommand::Undo);
    CHECK(match.moves() == "b2 a1 c3");
    match.o(SimpleCommand::Undo);
    match.x(SimpleCommand::Undo);
    CHECK(match.moves() == "b2");
}

TEST_CASE("the longest game of each kind survives a rejoin") {
    // This game fills all 81 squares and ends in a draw.
    const std::string full_ultimate =
        "b5 f6 g7 b3 f8 i5 i6 g9 c7 h1 d2 c4 g3 a9 b7 d1 b2 e4 e3 d8 c5 h6 d7 b1 f1 i3 i8 "
        "g5 a6 c8 h4 e2 f4 h3 e8 d6 a8 c6 h9 f9 g8 b4 f3 h8 d4 a1 c3 i9 i7 i1 g1 c2 h5 e5 "
        "f5 i4 h2 d5 b6 e9 d9 a7 a2 a5 a4 a3 b9 f7 i2 g4 c1 g2 e7 d3 c9 h7 e1 f2 g6 b8 e6 ";
    for (const auto& [variant, moves] :
         {std::pair(vanishing_game, circling(100)), std::pair(ultimate_game, full_ultimate)}) {
        HostAndGuest terminals(after(moves, {.variant = variant, .alternate = true}));
        terminals.deliver_all();
        terminals.host.submit(SimpleCommand::Reset);
        terminals.deliver_all();
        terminals.guest->submit(SimpleCommand::Reset);
        terminals.deliver_all();
        terminals.start_guest();
        terminals.deliver_all();
        CHECK(terminals.guest->state() == terminals.host.state());
        CHECK(terminals.guest->match.snapshot().before.value().game == game_after(moves, variant));
        CHECK(terminals.guest->state().score().draws == 1);
    }
}

TEST_CASE("there must be something to undo or to decline") {
    ConnectedMatch match;
    match.o(SimpleCommand::Undo);
    match.o(SimpleCommand::Decline);
    CHECK(match.guest_log.ends_with("nothing to undo.\nThere is no proposal to decline.\n"));
}

TEST_CASE("the host decides the order of commands that are sent at the same time") {
    ConnectedMatch match("b2 a1");
    SECTION("an undo does not take back a move that its proposer had not seen") {
        match.guest->submit(SimpleCommand::Undo);
        match.x(at("c3"));
        CHECK(match.guest_log.ends_with("X (Ada) acted first. Try again.\n"));
        CHECK(match.moves() == "b2 a1 c3");
        CHECK_FALSE(match.host.match.proposal());
    }
    SECTION("a move declines a proposal that was made while the move was in transit") {
        match.x(at("c3"));
        match.guest->submit(at("a3"));
        match.x(SimpleCommand::Reset);
        CHECK(match.moves() == "b2 a1 c3 a3");
        CHECK_FALSE(match.host.match.proposal());
    }
    SECTION("the same proposal from both is agreed once") {
        match.guest->submit(SimpleCommand::Undo);
        match.x(SimpleCommand::Undo);
        CHECK(match.moves().empty());
    }
    SECTION("of two different proposals the later stands") {
        match.guest->submit(SimpleCommand::Undo);
        match.x(SimpleCommand::Reset);
        CHECK(match.moves() == "b2 a1");
        CHECK(match.host.match.proposal() == Proposal{Player::O, SimpleCommand::Undo});
    }
    SECTION("a command meant for the board before an agreed change is dropped") {
        match.o(SimpleCommand::Undo);
        match.guest->submit(SimpleCommand::Reset);
        match.x(SimpleCommand::Undo);
        CHECK(match.moves() == "b2");
        CHECK_FALSE(match.host.match.proposal());
    }
}

TEST_CASE("keys typed before the host answers are played in order") {
    ConnectedMatch match(x_wins);
    match.x(SimpleCommand::Reset);
    match.guest->submit(SimpleCommand::Reset);
    match.guest->submit(at("b2"));
    CHECK(match.guest->endpoint.awaiting());
    match.deliver_all();
    CHECK(match.moves() == "b2");
    CHECK_FALSE(match.guest->endpoint.awaiting());
    for (int i = 0; i < 17; ++i) match.guest->submit(SimpleCommand::Undo);
    CHECK(match.guest_log.ends_with("The host has yet to answer.\n"));
}

TEST_CASE("undo brings back one cleared board even for a guest who came later") {
    ConnectedMatch match(x_wins);
    for (const SimpleCommand command : {SimpleCommand::Reset, SimpleCommand::NewMatch}) {
        match.x(command);
        match.o(command);
    }
    match.start_guest();
    match.deliver_all();
    match.o(SimpleCommand::Undo);
    match.x(SimpleCommand::Undo);
    CHECK(match.moves().empty());
    CHECK(match.guest->state().score() == Score{1, 0, 0});
    match.x(SimpleCommand::Undo);
    CHECK(match.host_log.ends_with("nothing to undo.\n"));
}

TEST_CASE("undo reaches only one cleared board for a guest who stayed too") {
    ConnectedMatch match(x_wins);
    for (const SimpleCommand command :
         {SimpleCommand::Reset, SimpleCommand::NewMatch, SimpleCommand::Undo}) {
        match.x(command);
        match.o(command);
    }
    match.x(SimpleCommand::Undo);
    CHECK(match.host_log.ends_with("nothing to undo.\n"));
}

TEST_CASE("a proposal is forgotten as soon as the guest has gone") {
    ConnectedMatch match;
    match.o(SimpleCommand::Reset);
    match.host.closed(match.id);
    match.host.submit(at("b2"));
    CHECK(match.host_log.ends_with("closed.\nX (Ada) plays b2.\n"));
}

TEST_CASE("both terminals end up with the same match, whatever the delays and disconnections") {
    int finished = 0;
    for (unsigned seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        const auto random_command = [&]() -> Command {
            constexpr std::array commands{SimpleCommand::Undo, SimpleCommand::Reset,
                                          SimpleCommand::NewMatch, SimpleCommand::Decline};
            if (random() % 3 == 0) return commands.at(random() % 4);
            return Square{static_cast<int>(random() % 3), static_cast<int>(random() % 3)};
        };
        ConnectedMatch match;
        for (int step = 1; step <= 400; ++step) {
            const auto roll = random() % 100;
            if (roll < 25) {
                match.host.submit(random_command());
            } else if (roll < 50) {
                match.guest->submit(random_command());
            } else if (roll < 73) {
                match.deliver(match.host, *match.guest, random() % 40);
            } else if (roll < 96) {
                match.deliver(*match.guest, match.host, random() % 40);
            } else if (roll < 99 && match.guest->link().connected()) {
                // In the other cases, the host learns of the break only when the guest reconnects.
                if (roll == 96) match.host.closed(match.id);
                match.guest->closed(match.id);
                match.connect();
            } else {
                match.start_guest();
            }
            if (step % 50 != 0) continue;
            match.deliver_all();
            REQUIRE(match.guest->link().connected());
            REQUIRE_FALSE(match.guest->endpoint.awaiting());
            REQUIRE(match.guest->state() == match.host.state());
            REQUIRE(match.guest->match.proposal() == match.host.match.proposal());
        }
        finished += contains(match.guest_log, "to play again") ? 1 : 0;
    }
    CHECK(finished > 50);
}

}  // namespace tictactoe::test
