#include "helpers/catch.hpp"
#include "perform.hpp"

namespace tictactoe::test {
namespace {

using enum Hand;

std::string round_of(Match& match, Hand x, Hand o) {
    CHECK(perform(match, x).sentence == "X has picked.");
    return perform(match, o).sentence;
}

}  // namespace

TEST_CASE("each of the nine pairs of hands has the right winner") {
    const auto result = [](Hand x, Hand o) {
        Match match(new_match({.first = First::Toss}));
        return round_of(match, x, o);
    };
    CHECK(result(Rock, Rock) == "A tie: both chose rock.");
    CHECK(result(Rock, Paper) == "O takes the round: paper beats rock.");
    CHECK(result(Rock, Scissors) == "X takes the round: rock beats scissors.");
    CHECK(result(Paper, Rock) == "X takes the round: paper beats rock.");
    CHECK(result(Paper, Paper) == "A tie: both chose paper.");
    CHECK(result(Paper, Scissors) == "O takes the round: scissors beats paper.");
    CHECK(result(Scissors, Rock) == "O takes the round: rock beats scissors.");
    CHECK(result(Scissors, Paper) == "X takes the round: scissors beats paper.");
    CHECK(result(Scissors, Scissors) == "A tie: both chose scissors.");
}

TEST_CASE("the first player to win two rounds opens the match") {
    Match match(new_match({.first = First::Toss}));
    CHECK(perform(match, at("b2")).refused);
    round_of(match, Rock, Paper);
    round_of(match, Paper, Rock);
    CHECK(round_of(match, Rock, Paper).ends_with("\nO opens."));
    CHECK(perform(match, Rock).refused);
    CHECK(perform(match, SimpleCommand::Undo).refused);  // A lost toss stays lost.
    play(match, "b2");
    perform(match, SimpleCommand::Reset);
    CHECK_FALSE(match.state().toss);
    CHECK(match.state().game.turn() == Player::O);
    perform(match, SimpleCommand::NewMatch);
    CHECK(match.state().toss == Toss{});
}

TEST_CASE("reset restarts the toss, and undo takes back a pick or the reset") {
    Match match(new_match({.first = First::Toss}));
    round_of(match, Paper, Rock);
    perform(match, Rock);
    perform(match, SimpleCommand::Undo);
    CHECK(match.state().toss == Toss{.wins = {1, 0}});
    perform(match, SimpleCommand::Reset);
    CHECK(match.state().toss == Toss{});
    perform(match, SimpleCommand::Undo);
    CHECK(match.state().toss == Toss{.wins = {1, 0}});
}

}  // namespace tictactoe::test
