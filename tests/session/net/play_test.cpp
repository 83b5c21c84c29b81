#include <random>

#include "helpers/catch.hpp"
#include "pair.hpp"
#include "session/match/notation.hpp"

namespace tictactoe::test {
namespace {

struct Seated : Pair {
    explicit Seated(const std::string& moves = "")
        : Pair(after(moves, {.players = {{"Ada"}}, .alternate = true})) {
        drain();
    }

    void x(const Command& act) {
        host.submit(act);
        drain();
    }

    void o(const Command& act) {
        guest->submit(act);
        drain();
    }

    std::string moves() const {
        CHECK(guest->state() == host.state());
        CHECK(guest->match.proposal() == host.match.proposal());
        return to_string(host.state().game.moves());
    }
};

}  // namespace

TEST_CASE("two sides play a game and a rematch that O opens") {
    Seated match("a1 a2 b1");
    match.o(at("b2"));
    match.x(at("c1"));
    CHECK(match.guest->state().score() == Score{1, 0, 0});
    match.o(SimpleCommand::Reset);
    CHECK(match.moves() == x_wins);
    match.x(SimpleCommand::Reset);
    match.o(at("c3"));
    CHECK(match.moves() == "c3");
    CHECK(match.host_heard.ends_with(
        "O (Alan) proposes to play again.\nX (Ada) agrees.\nNew game.\nO (Alan) plays c3.\n"));
}

TEST_CASE("neither side moves out of turn or onto a taken square") {
    Seated match("b2");
    match.x(at("a1"));
    CHECK(match.host_heard.ends_with("It is not your turn. Wait for O (Alan).\n"));
    match.o(at("b2"));
    CHECK(match.guest_heard.ends_with("b2 is taken.\n"));
    match.o(at("a1"));
    match.o(at("a2"));
    CHECK(match.moves() == "b2 a1");
}

TEST_CASE("a proposal changes nothing until the other player agrees") {
    Seated match("b2 a1");
    match.x(SimpleCommand::Undo);
    CHECK(match.guest_heard.ends_with("X (Ada) proposes to undo b2 a1.\n"));
    CHECK(match.guest->match.proposal() == Proposal{Player::X, SimpleCommand::Undo});

    SECTION("agreed") {
        match.o(SimpleCommand::Undo);
        CHECK(match.moves().empty());
    }
    SECTION("declined") {
        match.o(SimpleCommand::Decline);
        CHECK(match.host_heard.ends_with("O (Alan) declines.\n"));
        CHECK(match.moves() == "b2 a1");
    }
    SECTION("withdrawn by a move") {
        match.x(at("c3"));
        CHECK(match.guest_heard.ends_with("withdraws the proposal.\nX (Ada) plays c3.\n"));
    }
    SECTION("nobody agrees with themselves") {
        match.x(SimpleCommand::Undo);
        CHECK(match.moves() == "b2 a1");
        match.x(SimpleCommand::Decline);
    }
    SECTION("answered with another") {
        match.o(SimpleCommand::NewMatch);
        CHECK(match.moves() == "b2 a1");
        match.x(SimpleCommand::NewMatch);
        CHECK(match.moves().empty());
    }
    SECTION("lost with the connection") {
        match.start_guest();
        match.drain();
    }
    CHECK_FALSE(match.host.match.proposal());
    CHECK_FALSE(match.guest->match.proposal());
}

TEST_CASE("an agreed undo goes back to the turn of the player who asked") {
    Seated match("b2 a1 c3 a3");
    match.o(SimpleCommand::Undo);
    match.x(SimpleCommand::Undo);
    CHECK(match.moves() == "b2 a1 c3");
    match.o(SimpleCommand::Undo);
    match.x(SimpleCommand::Undo);
    CHECK(match.moves() == "b2");
}

TEST_CASE("the longest game of each kind survives a rejoin") {
    // A draw on all 81 squares.
    const std::string full_ultimate =
        "b5 f6 g7 b3 f8 i5 i6 g9 c7 h1 d2 c4 g3 a9 b7 d1 b2 e4 e3 d8 c5 h6 d7 b1 f1 i3 i8 "
        "g5 a6 c8 h4 e2 f4 h3 e8 d6 a8 c6 h9 f9 g8 b4 f3 h8 d4 a1 c3 i9 i7 i1 g1 c2 h5 e5 "
        "f5 i4 h2 d5 b6 e9 d9 a7 a2 a5 a4 a3 b9 f7 i2 g4 c1 g2 e7 d3 c9 h7 e1 f2 g6 b8 e6 ";
    for (const auto& [variant, moves] :
         {std::pair(vanishing_game, circling(100)), std::pair(ultimate_game, full_ultimate)}) {
        Pair pair(after(moves, {.variant = variant, .alternate = true}));
        pair.drain();
        pair.host.submit(SimpleCommand::Reset);
        pair.drain();
        pair.guest->submit(SimpleCommand::Reset);
        pair.drain();
        pair.start_guest();
        pair.drain();
        CHECK(pair.guest->state() == pair.host.state());
        CHECK(pair.guest->match.snapshot().before.value().game == game_after(moves, variant));
        CHECK(pair.guest->state().score().draws == 1);
    }
}

TEST_CASE("there must be something to undo or to decline") {
    Seated match;
    match.o(SimpleCommand::Undo);
    match.o(SimpleCommand::Decline);
    CHECK(match.guest_heard.ends_with("nothing to undo.\nThere is no proposal to decline.\n"));
}

TEST_CASE("acts that cross are settled by the host") {
    Seated match("b2 a1");
    SECTION("an undo does not take back a move that its proposer had not seen") {
        match.guest->submit(SimpleCommand::Undo);
        match.x(at("c3"));
        CHECK(match.guest_heard.ends_with("X (Ada) acted first. Try again.\n"));
        CHECK(match.moves() == "b2 a1 c3");
        CHECK_FALSE(match.host.match.proposal());
    }
    SECTION("a move declines a proposal that it passes") {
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
    SECTION("an act meant for the board before an agreed change is dropped") {
        match.o(SimpleCommand::Undo);
        match.guest->submit(SimpleCommand::Reset);
        match.x(SimpleCommand::Undo);
        CHECK(match.moves() == "b2");
        CHECK_FALSE(match.host.match.proposal());
    }
}

TEST_CASE("keys typed before the host answers are played in order") {
    Seated match(x_wins);
    match.x(SimpleCommand::Reset);
    match.guest->submit(SimpleCommand::Reset);
    match.guest->submit(at("b2"));
    CHECK(match.guest->side.awaiting());
    match.drain();
    CHECK(match.moves() == "b2");
    CHECK_FALSE(match.guest->side.awaiting());
    for (int i = 0; i < 17; ++i) match.guest->submit(SimpleCommand::Undo);
    CHECK(match.guest_heard.ends_with("The host has yet to answer.\n"));
}

TEST_CASE("undo brings back one cleared board even for a guest who came later") {
    Seated match(x_wins);
    for (const SimpleCommand action : {SimpleCommand::Reset, SimpleCommand::NewMatch}) {
        match.x(action);
        match.o(action);
    }
    match.start_guest();
    match.drain();
    match.o(SimpleCommand::Undo);
    match.x(SimpleCommand::Undo);
    CHECK(match.moves().empty());
    CHECK(match.guest->state().score() == Score{1, 0, 0});
    match.x(SimpleCommand::Undo);
    CHECK(match.host_heard.ends_with("nothing to undo.\n"));
}

TEST_CASE("undo reaches only one cleared board for a guest who stayed too") {
    Seated match(x_wins);
    for (const SimpleCommand action :
         {SimpleCommand::Reset, SimpleCommand::NewMatch, SimpleCommand::Undo}) {
        match.x(action);
        match.o(action);
    }
    match.x(SimpleCommand::Undo);
    CHECK(match.host_heard.ends_with("nothing to undo.\n"));
}

TEST_CASE("a proposal is forgotten as soon as the guest has gone") {
    Seated match;
    match.o(SimpleCommand::Reset);
    match.host.closed(match.id);
    match.host.submit(at("b2"));
    CHECK(match.host_heard.ends_with("closed.\nX (Ada) plays b2.\n"));
}

TEST_CASE("the sides agree once drained whatever the delays and cuts") {
    int finished = 0;
    for (unsigned seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        const auto any_act = [&]() -> Command {
            constexpr std::array actions{SimpleCommand::Undo, SimpleCommand::Reset,
                                         SimpleCommand::NewMatch, SimpleCommand::Decline};
            if (random() % 3 == 0) return actions.at(random() % 4);
            return Square{static_cast<int>(random() % 3), static_cast<int>(random() % 3)};
        };
        Seated match;
        for (int step = 1; step <= 400; ++step) {
            const auto dice = random() % 100;
            if (dice < 25) {
                match.host.submit(any_act());
            } else if (dice < 50) {
                match.guest->submit(any_act());
            } else if (dice < 73) {
                match.carry(match.host, *match.guest, random() % 40);
            } else if (dice < 96) {
                match.carry(*match.guest, match.host, random() % 40);
            } else if (dice < 99 && match.guest->link().connected()) {
                if (dice == 96) match.host.closed(match.id);  // Or it finds out only by the retry.
                match.guest->closed(match.id);
                match.connect();
            } else {
                match.start_guest();
            }
            if (step % 50 != 0) continue;
            match.drain();
            REQUIRE(match.guest->link().connected());
            REQUIRE_FALSE(match.guest->side.awaiting());
            REQUIRE(match.guest->state() == match.host.state());
            REQUIRE(match.guest->match.proposal() == match.host.match.proposal());
        }
        finished += contains(match.guest_heard, "to play again") ? 1 : 0;
    }
    CHECK(finished > 50);
}

}  // namespace tictactoe::test
