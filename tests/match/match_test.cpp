#include <algorithm>
#include <random>

#include "match/phrases.hpp"
#include "support/catch.hpp"
#include "support/matches.hpp"

namespace tictactoe::test {
namespace {

Command random_command(std::mt19937& random, const std::vector<Action>& actions) {
    if (random() % 5 == 0) return actions[random() % actions.size()];
    return Square{static_cast<int>(random() % 4), static_cast<int>(random() % 3)};
}

}  // namespace

using enum Action;

TEST_CASE("a game scores once") {
    Match match(after(x_wins));
    CHECK(match.state().score() == Score{1, 0, 0});
    CHECK(match.apply(at("c3")).sentence == "The game is over. R plays again.");
    match.apply(Undo);
    CHECK(match.state().score() == Score{});
    match.apply(Redo);
    match.apply(Reset);
    match.apply(Reset);
    CHECK(match.state().score() == Score{1, 0, 0});
    play(match, o_wins);
    match.apply(Reset);
    play(match, drawn);
    CHECK(score_line(match.state().score()) == "Score: X 1, O 1, draws 1");
}

TEST_CASE("a score stops at its limit") {
    MatchState state = after(x_wins);
    state.earlier.x = Score::limit;
    CHECK(state.score().x == Score::limit);
}

TEST_CASE("a refusal says why and costs no turn") {
    Match match(after("b2"));
    CHECK(match.apply(at("b2")).sentence == "b2 is taken.");
    CHECK(match.apply(at("d1")).sentence == "d1 is off the board, which runs from a1 to c3.");
    CHECK(match.apply(Redo).refused());
    CHECK(match.state() == after("b2"));
}

TEST_CASE("one undo takes back a stray reset or new match") {
    MatchState start = after("b2 a1");
    start.earlier = {2, 1, 3};
    Match match(start);
    const Action stray = GENERATE(Reset, NewMatch);
    match.apply(stray);
    match.apply(stray);
    CHECK(match.state().game.moves().empty());
    CHECK(match.state().score() == (stray == Reset ? start.earlier : Score{}));
    match.apply(Undo);
    CHECK(match.state() == start);
}

TEST_CASE("a new move or a reset ends what could be redone") {
    Match match(after("b2 a1"));
    match.apply(Undo);
    match.apply(GENERATE(Command{at("c3")}, Command{Reset}));
    CHECK(match.apply(Redo).refused());
}

TEST_CASE("the opener alternates only after a finished game") {
    Match match(after("b2", {.alternate = true}));
    match.apply(Reset);
    CHECK(match.state().game.turn() == Player::X);
    play(match, drawn);
    match.apply(Reset);
    CHECK(match.state().game.turn() == Player::O);
    match.apply(NewMatch);
    CHECK(match.state().game.turn() == Player::X);
}

TEST_CASE("history is bounded") {
    Match match(after(""));
    for (std::size_t game = 0; game < Match::remembered_games + 5; ++game) {
        play(match, "b2");
        match.apply(Reset);
    }
    std::size_t undos = 0;
    while (!match.apply(Undo).refused()) ++undos;
    CHECK(undos == 2 * Match::remembered_games);
}

TEST_CASE("undo then redo changes nothing") {
    std::mt19937 random(1);
    Match match(after("", {.alternate = true}));
    for (int step = 0; step < 5000; ++step) {
        match.apply(random_command(random, {Reset, NewMatch, Undo, Undo, Redo}));
        const MatchState before = match.state();
        int undos = 0;
        for (auto wanted = random() % 12; wanted > 0 && !match.apply(Undo).refused(); --wanted)
            ++undos;
        while (undos-- > 0) REQUIRE_FALSE(match.apply(Redo).refused());
        REQUIRE(match.state() == before);
    }
}

TEST_CASE("the score equals the finished games") {
    std::mt19937 random(2);
    Match match(after(""));
    Score counted;
    const auto count = [&](int step) {
        const GameState result = match.state().game.state();
        if (result == GameState::XWon) counted.x += step;
        if (result == GameState::OWon) counted.o += step;
        if (result == GameState::Draw) counted.draws += step;
    };
    for (int step = 0; step < 20'000; ++step) {
        const Command command = random_command(random, {Reset, Undo});
        const bool undoes_move = command == Command{Undo} && !match.state().game.moves().empty();
        if (undoes_move) count(-1);
        if (match.apply(command).kind == Outcome::Kind::Moved) count(1);
        REQUIRE(match.state().score() == counted);
    }
    CHECK(std::min({counted.x, counted.o, counted.draws}) > 0);
}

}  // namespace tictactoe::test
