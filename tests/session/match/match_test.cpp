#include <algorithm>
#include <random>

#include "helpers/catch.hpp"
#include "perform.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::test {
namespace {

Command random_command(std::mt19937& random, const std::vector<SimpleCommand>& simple_commands) {
    if (random() % 5 == 0) return simple_commands[random() % simple_commands.size()];
    return Square{static_cast<int>(random() % 4), static_cast<int>(random() % 3)};
}

}  // namespace

using enum SimpleCommand;

TEST_CASE("a game's result is counted only once") {
    Match match(after(x_wins));
    CHECK(match.state().score() == Score{1, 0, 0});
    CHECK(perform(match, at("c3")).sentence ==
          "The game is over. Type reset to play again, or review.");
    perform(match, Undo);
    CHECK(match.state().score() == Score{});
    perform(match, Redo);
    perform(match, Reset);
    perform(match, Reset);
    CHECK(match.state().score() == Score{1, 0, 0});
    play(match, o_wins);
    perform(match, Reset);
    play(match, drawn);
    CHECK(messages::score_line(match.state().score()) == "Score: X 1, O 1, draws 1");
}

TEST_CASE("a score stops at its limit") {
    MatchState state = after(x_wins);
    state.earlier.x = Score::limit;
    CHECK(state.score().x == Score::limit);
}

TEST_CASE("a refusal says why and costs no turn") {
    Match match(after("b2"));
    CHECK(perform(match, at("b2")).sentence == "b2 is taken.");
    CHECK(perform(match, at("d1")).sentence == "d1 is off the board, which runs from a1 to c3.");
    CHECK(perform(match, Redo).refused);
    CHECK(match.state() == after("b2"));
}

TEST_CASE("one undo takes back an accidental reset or new match") {
    MatchState start = after("b2 a1");
    start.earlier = {2, 1, 3};
    Match match(start);
    const SimpleCommand accidental = GENERATE(Reset, NewMatch);
    perform(match, accidental);
    perform(match, accidental);
    CHECK(match.state().game.moves().empty());
    CHECK(match.state().score() == (accidental == Reset ? start.earlier : Score{}));
    perform(match, Undo);
    CHECK(match.state() == start);
}

TEST_CASE("a new move or a reset clears the redo history") {
    Match match(after("b2 a1"));
    perform(match, Undo);
    perform(match, GENERATE(Command{at("c3")}, Command{Reset}));
    CHECK(perform(match, Redo).refused);
}

TEST_CASE("a reset that clears only the computer's opening move clears the redo history") {
    const Setup setup{classic(rules_of(15, 15, 5)), {.x = {.kind = Computer{levels::hard}}}};
    Match match(after("h8 a1 i9", setup));
    perform(match, Undo);
    perform(match, GENERATE(Reset, NewMatch));
    CHECK(perform(match, Redo).sentence == "There is nothing to redo.");
    CHECK(match.state().game.moves().empty());
}

TEST_CASE("retry goes back to a move that a person can change, if there is one") {
    const Setup computer_opens{.players = {.x = {.kind = Computer{levels::hard}}}};
    CHECK(retry_from(after("a1 b2 c3", computer_opens), 1) == Rewind{1});
    CHECK(retry_from(after("a1 b2 c3", computer_opens), 0) == Rewind{1});
    CHECK(retry_from(after("a1 b2 c3", computer_opens), 2) == Rewind{1});
    CHECK_FALSE(retry_from(after("a1", computer_opens), 0));
}

TEST_CASE("the opener alternates only after a finished game") {
    Match match(after("b2", {.alternate = true}));
    perform(match, Reset);
    CHECK(match.state().game.turn() == Player::X);
    play(match, drawn);
    perform(match, Reset);
    CHECK(match.state().game.turn() == Player::O);
    perform(match, NewMatch);
    CHECK(match.state().game.turn() == Player::X);
}

TEST_CASE("history is bounded") {
    Match match(after(""));
    for (std::size_t game = 0; game < Match::remembered_games + 5; ++game) {
        play(match, "b2");
        perform(match, Reset);
    }
    std::size_t undos = 0;
    while (!perform(match, Undo).refused) ++undos;
    CHECK(undos == 2 * Match::remembered_games);
}

TEST_CASE("undo then redo changes nothing") {
    std::mt19937 random(1);
    Match match(after("", {.alternate = true}));
    for (int step = 0; step < 5000; ++step) {
        perform(match, random_command(random, {Reset, NewMatch, Undo, Undo, Redo}));
        const MatchState before = match.state();
        int undos = 0;
        for (auto wanted = random() % 12; wanted > 0 && !perform(match, Undo).refused; --wanted)
            ++undos;
        while (undos-- > 0) REQUIRE_FALSE(perform(match, Redo).refused);
        REQUIRE(match.state() == before);
    }
}

TEST_CASE("the score equals the finished games") {
    std::mt19937 random(2);
    Match match(after(""));
    Score counted;
    const auto count = [&](int change) {
        const GameState result = match.state().game.state();
        if (result == GameState::XWon) counted.x += change;
        if (result == GameState::OWon) counted.o += change;
        if (result == GameState::Draw) counted.draws += change;
    };
    for (int step = 0; step < 20'000; ++step) {
        const Command command = random_command(random, {Reset, Undo});
        const bool undoes_move = command == Command{Undo} && !match.state().game.moves().empty();
        if (undoes_move) count(-1);
        if (!perform(match, command).refused && std::holds_alternative<Square>(command)) count(1);
        REQUIRE(match.state().score() == counted);
    }
    CHECK(std::min({counted.x, counted.o, counted.draws}) > 0);
}

}  // namespace tictactoe::test
