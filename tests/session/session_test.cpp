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

struct Sitting {
    explicit Sitting(const MatchState& start, std::uint64_t seed = 1,
                     std::chrono::milliseconds pace = 0ms)
        : session(Match(start), seed) {
        session.set_pace({.against_program = pace});
        keep(session.update());
    }

    void keep(const Events& more) { events.insert(events.end(), more.begin(), more.end()); }
    void submit(const Command& command) { keep(session.submit(command)); }
    void submit(Question question) { keep(session.ask(question)); }

    void finish_thinking() {
        while (session.thinking()) {
            os::Poll poll;
            session.watch(poll);
            poll.sleep();
            keep(session.update());
        }
    }

    const std::vector<Square>& moves() const { return session.state().game.moves(); }
    bool refused() const { return std::holds_alternative<Refusal>(events.back().what); }
    std::string sentence() const {
        const auto& [what, state] = events.back();
        return refused() ? wording::sentence(std::get<Refusal>(what), state)
                         : wording::sentence(std::get<Change>(what), state);
    }

    Session session;
    Events events;
};

const Setup versus_hard{.players = {.o = {.occupant = Computer{Level::Hard}}}};
const Setup two_computers{
    .players = {{.occupant = Computer{Level::Easy}}, {.occupant = Computer{Level::Medium}}}};

}  // namespace

TEST_CASE("the computer answers at once and undo goes back to the human's turn") {
    Sitting sitting(after("", versus_hard));
    sitting.submit(at("a1"));
    CHECK(sitting.moves() == std::vector{at("a1"), at("b2")});
    sitting.submit(Edit::Undo);
    CHECK(sitting.moves().empty());
    sitting.submit(Edit::Redo);
    CHECK(sitting.sentence() == "Put back a1 b2.");
}

TEST_CASE("undo passes over the computer's opening to the stray reset") {
    Setup setup = versus_hard;
    setup.first = First::O;
    Sitting sitting(after("a1 b2 c3", setup));
    sitting.submit(Edit::Reset);
    CHECK(sitting.moves().size() == 1);
    sitting.submit(Edit::Undo);
    CHECK(sitting.session.state() == after("a1 b2 c3", setup));
    sitting.submit(Edit::Undo);
    sitting.submit(Edit::Undo);
    CHECK(sitting.refused());
    CHECK(sitting.moves().size() == 1);
}

TEST_CASE("two computers play one game and a seed repeats it") {
    const Sitting sitting(after("", two_computers), 7);
    CHECK(sitting.session.state().over());
    CHECK(sitting.moves() == Sitting(after("", two_computers), 7).moves());
    CHECK(sitting.moves() != Sitting(after("", two_computers), 8).moves());
}

TEST_CASE("nobody moves for a computer that is pausing") {
    Sitting sitting(after("", two_computers), 1, 1h);
    if (GENERATE(true, false))
        sitting.submit(at("b2"));
    else
        sitting.submit(Question::Tip);
    CHECK(sitting.sentence() == "It is the computer's turn.");
    CHECK(sitting.moves().empty());
}

TEST_CASE("a long search runs beside the loop and a change drops its answer") {
    Setup setup = versus_hard;
    setup.variant = classic(rules_of(19, 19, 5));
    Sitting sitting(after("j10", setup));
    CHECK(sitting.session.thinking());
    sitting.submit(at("a1"));
    CHECK(sitting.refused());
    sitting.submit(GENERATE(Edit::Undo, Edit::Reset));
    CHECK_FALSE(sitting.session.thinking());
    sitting.session.update();
    CHECK(sitting.moves().empty());
}

TEST_CASE("a tip goes before the coach and the coach still answers") {
    Sitting sitting(after("b2", {.variant = classic(rules_of(4, 4, 4))}));
    sitting.keep(sitting.session.set_coaching(true));
    sitting.submit(Question::Tip);
    sitting.finish_thinking();
    REQUIRE(sitting.events.size() == 2);
    CHECK(std::holds_alternative<engine::Tip>(sitting.events.front().what));
    CHECK(std::get<engine::Survey>(sitting.events.back().what).marked.size() == 15);
}

TEST_CASE("the coach and the tip name the same guess") {
    Sitting sitting(after("e5 d4", {.variant = ultimate_game}));
    sitting.submit(Question::Coach);
    sitting.finish_thinking();
    sitting.submit(Question::Tip);
    REQUIRE(sitting.events.size() == 2);
    CHECK(std::get<engine::Survey>(sitting.events.front().what).marked.at(0).move ==
          std::get<engine::Tip>(sitting.events.back().what).move);
}

TEST_CASE("a review is worked out once, and retry goes to its turning point") {
    Sitting sitting(after("h8 h9 i8 i9 j8 a1 k8 a2 l8", {.variant = classic(rules_of(15, 15, 5))}));
    sitting.submit(Question::Review);
    sitting.finish_thinking();
    sitting.submit(Question::Review);
    CHECK(sitting.events.size() == 2);
    sitting.submit(Question::Retry);
    CHECK(sitting.moves().size() == 5);

    sitting.submit(at("g8"));
    sitting.finish_thinking();
    CHECK_FALSE(std::get<engine::Verdict>(sitting.events.back().what).mistake);
}

TEST_CASE("what the coach has worked out before does not change a review") {
    Sitting sitting(after("d4 a1 e5 h1 e4 a8", {.variant = classic(rules_of(8, 8, 5))}));
    const auto better_move = [&] {
        sitting.submit(Question::Review);
        sitting.finish_thinking();
        return std::get<engine::Review>(sitting.events.back().what).mistakes.at(0).better.move;
    };
    const Square first = better_move();
    sitting.submit(Edit::Undo);
    sitting.submit(Edit::Redo);
    CHECK(better_move() == first);
}

TEST_CASE("retry goes back to a person's first mistake") {
    Sitting sitting(after("b2 b1 b3 a2"));
    sitting.submit(Question::Retry);
    CHECK(sitting.moves().size() == 1);
    sitting.submit(Question::Retry);
    CHECK(sitting.refused());

    Sitting against(after("b2 b1 b3 a1", versus_hard));
    against.submit(Question::Retry);
    CHECK(against.moves().size() == 2);
}

TEST_CASE("the computer's pick is uniform and blind to the human's") {
    Setup setup = versus_hard;
    setup.first = First::Toss;
    std::map<Hand, int> picks;
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        std::vector<Hand> beaten_by;
        for (const Hand hand : hands) {
            Sitting sitting(new_match(setup), seed);
            sitting.submit(hand);
            if (sitting.session.state().toss->wins.o == 1) beaten_by.push_back(hand);
        }
        REQUIRE(beaten_by.size() == 1);  // The same pick met all three.
        ++picks[beaten_by.front()];
    }
    for (const Hand hand : hands) CHECK(std::abs(picks[hand] - 1000) < 100);
}

TEST_CASE("a new match asked for twice costs one undo when the computer opens") {
    MatchState start = after("", {.players = {{.occupant = Computer{Level::Hard}}},
                                  .first = GENERATE(First::X, First::Toss)});
    start.earlier = {2, 1, 3};
    Sitting sitting(start);
    for (const Edit action : {Edit::NewMatch, Edit::NewMatch, Edit::Undo}) sitting.submit(action);
    CHECK(sitting.session.state().score() == Score{2, 1, 3});
}

TEST_CASE("retry of the computer's mistake gives the person the move and keeps the game") {
    const MatchState won =
        after("b2 b1 a1 c3 a3 a2 c1", {.players = {.o = {.occupant = Computer{Level::Easy}}}});
    Sitting sitting(won);
    sitting.submit(Question::Retry);
    CHECK(sitting.moves() == std::vector{at("b2"), at("b1")});
    for (int i = 0; i < 3; ++i) sitting.submit(Edit::Redo);
    CHECK(sitting.session.state() == won);
    CHECK(retry_from(after("a1 a2 b1 b2 c3 c2", won.setup), 5) == Rewind{4});
}

TEST_CASE("redo gives each move back to its own player, whatever arrives during a search") {
    std::mt19937 random(4);
    int during_search = 0;
    int put_back = 0;
    for (int round = 0; round < 60; ++round) {
        Setup setup{.variant = classic(round % 2 == 0 ? Rules{} : rules_of(15, 15, 5)),
                    .alternate = true};
        setup.players[both_players.at(random() % 2)].occupant = Computer{Level::Hard};
        // Without update(), no long search is ever heard from, however quick the engine is.
        Sitting sitting(after(round % 2 == 0 ? "b2 a1 c3" : "h8 a1 i9 b1", setup), random());
        std::vector<AnyGame> seen{sitting.session.state().game};
        for (int step = 0; step < 30; ++step) {
            constexpr std::array edits{Edit::Undo, Edit::Undo,  Edit::Redo,
                                       Edit::Redo, Edit::Reset, Edit::NewMatch};
            const Square square{static_cast<int>(random() % 3), static_cast<int>(random() % 3)};
            during_search += sitting.session.thinking() ? 1 : 0;
            for (const Event& event : sitting.session.submit(
                     random() % 4 == 0 ? Command{square} : edits.at(random() % edits.size()))) {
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
