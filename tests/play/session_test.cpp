#include "play/session.hpp"

#include <map>

#include "support/catch.hpp"
#include "support/matches.hpp"

namespace tictactoe::test {
namespace {

using namespace std::chrono_literals;

struct Table {
    explicit Table(const MatchState& start, std::uint64_t seed = 1,
                   std::chrono::milliseconds pace = 0ms)
        : session(start, seed) {
        session.start([this](const Event& event) { events.push_back(event); }, pace);
    }

    const std::vector<Square>& moves() const { return session.state().game.moves(); }
    const Outcome& outcome() const { return std::get<Outcome>(events.back()); }

    Session session;
    std::vector<Event> events;
};

const Setup versus_hard{.seats = {.o = {.skill = Skill::Hard}}};
const Setup two_computers{.seats = {{.skill = Skill::Easy}, {.skill = Skill::Medium}}};

}  // namespace

TEST_CASE("the computer answers at once and undo goes back to the human's turn") {
    Table table(after("", versus_hard));
    table.session.submit(at("a1"));
    CHECK(table.moves() == std::vector{at("a1"), at("b2")});
    table.session.submit(Action::Undo);
    CHECK(table.moves().empty());
    table.session.submit(Action::Redo);
    CHECK(table.outcome().sentence == "Put back a1 b2.");
}

TEST_CASE("undo passes over the computer's opening to the stray reset") {
    Setup setup = versus_hard;
    setup.first = First::O;
    Table table(after("a1 b2 c3", setup));
    table.session.submit(Action::Reset);
    CHECK(table.moves().size() == 1);
    table.session.submit(Action::Undo);
    CHECK(table.session.state() == after("a1 b2 c3", setup));
    table.session.submit(Action::Undo);
    table.session.submit(Action::Undo);
    CHECK(table.outcome().refused());
    CHECK(table.moves().size() == 1);
}

TEST_CASE("two computers play one game and a seed repeats it") {
    const Table table(after("", two_computers), 7);
    CHECK(table.session.state().over());
    CHECK(table.moves() == Table(after("", two_computers), 7).moves());
    CHECK(table.moves() != Table(after("", two_computers), 8).moves());
}

TEST_CASE("nobody moves for a computer that is pausing") {
    Table table(after("", two_computers), 1, 1h);
    table.session.submit(GENERATE(Command{at("b2")}, Command{Action::Tip}));
    CHECK(table.outcome().sentence == "It is the computer's turn.");
    CHECK(table.moves().empty());
}

TEST_CASE("a long search runs beside the loop and a change drops its answer") {
    Setup setup = versus_hard;
    setup.rules = rules_of(19, 19, 5);
    Table table(after("j10", setup));
    CHECK(table.session.thinking());
    table.session.submit(at("a1"));
    CHECK(table.outcome().refused());
    table.session.submit(GENERATE(Action::Undo, Action::Reset));
    CHECK_FALSE(table.session.thinking());
    table.session.update();
    CHECK(table.moves().empty());
}

TEST_CASE("a tip goes before the coach and the coach still answers") {
    Table table(after("b2", {.rules = rules_of(4, 4, 4)}));
    table.session.set_coaching(true);
    table.session.submit(Action::Tip);
    while (table.session.thinking()) {
        os::Poll poll;
        table.session.watch(poll);
        poll.sleep();
        table.session.update();
    }
    REQUIRE(table.events.size() == 2);
    CHECK(std::holds_alternative<TipAdvice>(table.events.front()));
    CHECK(std::get<CoachAdvice>(table.events.back()).labels.size() == 15);
}

TEST_CASE("retry goes back to a person's first mistake") {
    Table table(after("b2 b1 b3 a2"));
    table.session.submit(Action::Retry);
    CHECK(table.moves().size() == 1);
    table.session.submit(Action::Retry);
    CHECK(table.outcome().refused());

    Table against(after("b2 b1 b3 a1", versus_hard));
    against.session.submit(Action::Retry);
    CHECK(against.moves().size() == 2);
}

TEST_CASE("the computer's pick is uniform and blind to the human's") {
    Setup setup = versus_hard;
    setup.first = First::Toss;
    std::map<Hand, int> picks;
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        std::vector<Hand> beaten_by;
        for (const Hand hand : hands) {
            Table table(new_match(setup), seed);
            table.session.submit(hand);
            if (table.session.state().toss->wins.o == 1) beaten_by.push_back(hand);
        }
        REQUIRE(beaten_by.size() == 1);  // The same pick met all three.
        ++picks[beaten_by.front()];
    }
    for (const Hand hand : hands) CHECK(std::abs(picks[hand] - 1000) < 100);
}

TEST_CASE("a new match asked for twice costs one undo when the computer opens") {
    MatchState start =
        after("", {.seats = {{.skill = Skill::Hard}}, .first = GENERATE(First::X, First::Toss)});
    start.earlier = {2, 1, 3};
    Table table(start);
    for (const Action action : {Action::NewMatch, Action::NewMatch, Action::Undo})
        table.session.submit(action);
    CHECK(table.session.state().score() == Score{2, 1, 3});
}

TEST_CASE("retry of the computer's mistake gives the person the move and keeps the game") {
    const MatchState won = after("b2 b1 a1 c3 a3 a2 c1", {.seats = {.o = {.skill = Skill::Easy}}});
    Table table(won);
    table.session.submit(Action::Retry);
    CHECK(table.moves() == std::vector{at("b2"), at("b1")});
    for (int i = 0; i < 3; ++i) table.session.submit(Action::Redo);
    CHECK(table.session.state() == won);
    CHECK(retry_from(after("a1 a2 b1 b2 c3 c2", won.setup), 5) == Rewind{4});
}

}  // namespace tictactoe::test
