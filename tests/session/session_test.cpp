#include "session/session.hpp"

#include <algorithm>
#include <map>
#include <random>

#include "helpers/catch.hpp"
#include "helpers/matches.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::test {
namespace {

using namespace std::chrono_literals;

struct SessionFixture {
    explicit SessionFixture(const MatchState& start, std::uint64_t seed = 1,
                            std::chrono::milliseconds pace = 0ms)
        : session(start, seed) {
        session.set_pace({.against_program = pace});
        collect(session.update());
    }

    void collect(const Events& more) { events.insert(events.end(), more.begin(), more.end()); }
    void submit(const Command& command) { collect(session.handle(command)); }
    void submit(AdviceKind question) { collect(session.handle(question)); }

    void finish_thinking() {
        while (session.status().thinking) {
            os::Poll poll;
            session.watch(poll);
            poll.sleep();
            collect(session.update());
        }
    }

    const std::vector<Square>& moves() const { return session.state().game.moves(); }
    bool refused() const { return std::holds_alternative<Refusal>(events.back().what); }
    std::string sentence() const {
        const auto& [what, state] = events.back();
        return refused() ? messages::sentence(std::get<Refusal>(what), state)
                         : messages::sentence(std::get<Change>(what), state);
    }

    Session session;
    Events events;
};

const Setup versus_hard{.players = {.o = {.kind = Computer{levels::hard}}}};
const Setup two_computers{
    .players = {{.kind = Computer{levels::easy}}, {.kind = Computer{levels::medium}}}};

}  // namespace

TEST_CASE("the computer answers at once and undo goes back to the human's turn") {
    SessionFixture fixture(after("", versus_hard));
    fixture.submit(at("a1"));
    CHECK(fixture.moves() == std::vector{at("a1"), at("b2")});
    fixture.submit(SimpleCommand::Undo);
    CHECK(fixture.moves().empty());
    fixture.submit(SimpleCommand::Redo);
    CHECK(fixture.sentence() == "Put back a1 b2.");
}

TEST_CASE("undo skips the computer's opening move and reverses an accidental reset") {
    Setup setup = versus_hard;
    setup.first = First::O;
    SessionFixture fixture(after("a1 b2 c3", setup));
    fixture.submit(SimpleCommand::Reset);
    CHECK(fixture.moves().size() == 1);
    fixture.submit(SimpleCommand::Undo);
    CHECK(fixture.session.state() == after("a1 b2 c3", setup));
    fixture.submit(SimpleCommand::Undo);
    fixture.submit(SimpleCommand::Undo);
    CHECK(fixture.refused());
    CHECK(fixture.moves().size() == 1);
}

TEST_CASE("two computers play one game and a seed repeats it") {
    const SessionFixture fixture(after("", two_computers), 7);
    CHECK(fixture.session.state().over());
    CHECK(fixture.moves() == SessionFixture(after("", two_computers), 7).moves());
    CHECK(fixture.moves() != SessionFixture(after("", two_computers), 8).moves());
}

TEST_CASE("nobody moves for a computer that is pausing") {
    SessionFixture fixture(after("", two_computers), 1, 1h);
    if (GENERATE(true, false))
        fixture.submit(at("b2"));
    else
        fixture.submit(AdviceKind::Tip);
    CHECK(fixture.sentence() == "It is the computer's turn.");
    CHECK(fixture.moves().empty());
}

TEST_CASE("a long search runs in the background, and a change to the match cancels it") {
    Setup setup = versus_hard;
    setup.variant = classic(rules_of(19, 19, 5));
    SessionFixture fixture(after("j10", setup));
    CHECK(fixture.session.status().thinking);
    // However soon the search ends, its move waits.
    fixture.session.set_pace({.against_person = 1h});
    fixture.submit(at("a1"));
    CHECK(fixture.refused());
    fixture.submit(GENERATE(SimpleCommand::Undo, SimpleCommand::Reset));
    CHECK_FALSE(fixture.session.status().thinking);
    fixture.session.update();
    CHECK(fixture.moves().empty());
}

TEST_CASE("a tip is answered first, and the coach still answers afterwards") {
    SessionFixture fixture(after("b2", {.variant = classic(rules_of(4, 4, 4))}));
    fixture.collect(fixture.session.handle(request::SetCoaching{true}));
    fixture.submit(AdviceKind::Tip);
    fixture.finish_thinking();
    REQUIRE(fixture.events.size() == 2);
    CHECK(std::holds_alternative<ai::Tip>(fixture.events.front().what));
    CHECK(std::get<ai::Survey>(fixture.events.back().what).marked.size() == 15);
}

TEST_CASE("the coach and the tip suggest the same move in an unsolved position") {
    SessionFixture fixture(after("e5 d4", {.variant = ultimate_game}));
    fixture.submit(AdviceKind::Coach);
    fixture.finish_thinking();
    fixture.submit(AdviceKind::Tip);
    REQUIRE(fixture.events.size() == 2);
    CHECK(std::get<ai::Survey>(fixture.events.front().what).marked.at(0).move ==
          std::get<ai::Tip>(fixture.events.back().what).move);
}

TEST_CASE("a review is worked out once, and retry goes to its turning point") {
    SessionFixture fixture(
        after("h8 h9 i8 i9 j8 a1 k8 a2 l8", {.variant = classic(rules_of(15, 15, 5))}));
    fixture.submit(AdviceKind::Review);
    fixture.finish_thinking();
    fixture.events.clear();
    fixture.submit(AdviceKind::Review);
    REQUIRE(fixture.events.size() == 1);
    CHECK(std::get<ai::Review>(fixture.events.back().what).is_finished());
    fixture.submit(AdviceKind::Retry);
    CHECK(fixture.moves().size() == 5);

    fixture.submit(at("g8"));
    fixture.finish_thinking();
    CHECK_FALSE(std::get<ai::Verdict>(fixture.events.back().what).mistake);
}

TEST_CASE("what the coach has worked out before does not change a review") {
    SessionFixture fixture(after("d4 a1 e5 h1 e4 a8", {.variant = classic(rules_of(8, 8, 5))}));
    const auto better_move = [&] {
        fixture.submit(AdviceKind::Review);
        fixture.finish_thinking();
        return std::get<ai::Review>(fixture.events.back().what).mistakes.at(0).better.move;
    };
    const Square first = better_move();
    fixture.submit(SimpleCommand::Undo);
    fixture.submit(SimpleCommand::Redo);
    CHECK(better_move() == first);
}

TEST_CASE("retry goes back to a person's first mistake") {
    SessionFixture fixture(after("b2 b1 b3 a2"));
    fixture.submit(AdviceKind::Retry);
    CHECK(fixture.moves().size() == 1);
    fixture.submit(AdviceKind::Retry);
    CHECK(fixture.refused());

    SessionFixture against(after("b2 b1 b3 a1", versus_hard));
    against.submit(AdviceKind::Retry);
    CHECK(against.moves().size() == 2);
}

TEST_CASE("the computer's pick is uniform and independent of the human's") {
    Setup setup = versus_hard;
    setup.first = First::Toss;
    std::map<Hand, int> picks;
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        std::vector<Hand> beaten_by;
        for (const Hand hand : hands) {
            SessionFixture fixture(new_match(setup), seed);
            fixture.submit(hand);
            if (fixture.session.state().toss->wins.o == 1) beaten_by.push_back(hand);
        }
        REQUIRE(beaten_by.size() == 1);  // The computer picked the same against all three.
        ++picks[beaten_by.front()];
    }
    for (const Hand hand : hands) CHECK(std::abs(picks[hand] - 1000) < 100);
}

TEST_CASE("one undo reverses two new matches in a row when the computer opens") {
    MatchState start = after("", {.players = {{.kind = Computer{levels::hard}}},
                                  .first = GENERATE(First::X, First::Toss)});
    start.earlier = {2, 1, 3};
    SessionFixture fixture(start);
    for (const SimpleCommand command :
         {SimpleCommand::NewMatch, SimpleCommand::NewMatch, SimpleCommand::Undo})
        fixture.submit(command);
    CHECK(fixture.session.state().score() == Score{2, 1, 3});
}

TEST_CASE("retry of the computer's mistake gives the person the move and keeps the game") {
    const MatchState won =
        after("b2 b1 a1 c3 a3 a2 c1", {.players = {.o = {.kind = Computer{levels::easy}}}});
    SessionFixture fixture(won);
    fixture.submit(AdviceKind::Retry);
    CHECK(fixture.moves() == std::vector{at("b2"), at("b1")});
    for (int i = 0; i < 3; ++i) fixture.submit(SimpleCommand::Redo);
    CHECK(fixture.session.state() == won);
    CHECK(retry_from(after("a1 a2 b1 b2 c3 c2", won.setup), 5) == Rewind{4});
}

TEST_CASE("redo gives each move back to its own player, whatever arrives during a search") {
    std::mt19937 random(4);
    int during_search = 0;
    int put_back = 0;
    for (int round = 0; round < 60; ++round) {
        Setup setup{.variant = classic(round % 2 == 0 ? Rules{} : rules_of(15, 15, 5)),
                    .alternate = true};
        setup.players[both_players.at(random() % 2)].kind = Computer{levels::hard};
        // The test never calls update(), so no background search delivers its result, however fast
        // it is.
        SessionFixture fixture(after(round % 2 == 0 ? "b2 a1 c3" : "h8 a1 i9 b1", setup), random());
        std::vector<AnyGame> seen{fixture.session.state().game};
        for (int step = 0; step < 30; ++step) {
            constexpr std::array commands{SimpleCommand::Undo,  SimpleCommand::Undo,
                                          SimpleCommand::Redo,  SimpleCommand::Redo,
                                          SimpleCommand::Reset, SimpleCommand::NewMatch};
            const Square square{static_cast<int>(random() % 3), static_cast<int>(random() % 3)};
            during_search += fixture.session.status().thinking ? 1 : 0;
            for (const Event& event : fixture.session.handle(
                     random() % 4 == 0 ? Command{square}
                                       : commands.at(random() % commands.size()))) {
                const AnyGame& game = event.state.game;
                const auto* const change = std::get_if<Change>(&event.what);
                if (change && change->kind == Change::Kind::PutBack) {
                    ++put_back;
                    REQUIRE(std::ranges::any_of(seen, [&](const AnyGame& earlier) {
                        return earlier.moves().size() >= game.moves().size() &&
                               earlier.rewound(game.moves().size()) == game;
                    }));
                }
                seen.push_back(game);
            }
        }
    }
    CHECK(during_search > 100);
    CHECK(put_back > 50);
}

}  // namespace tictactoe::test
