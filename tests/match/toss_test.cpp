#include "support/catch.hpp"
#include "support/matches.hpp"

namespace tictactoe::test {
namespace {

using enum Hand;

std::string round_of(Match& match, Hand x, Hand o) {
    CHECK(match.apply(x).sentence == "X has picked.");
    return match.apply(o).sentence;
}

}  // namespace

TEST_CASE("all nine pairings") {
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

TEST_CASE("the first to two rounds opens the match") {
    Match match(new_match({.first = First::Toss}));
    CHECK(match.apply(at("b2")).refused());
    round_of(match, Rock, Paper);
    round_of(match, Paper, Rock);
    CHECK(round_of(match, Rock, Paper).ends_with("\nO opens."));
    CHECK(match.apply(Rock).refused());
    CHECK(match.apply(Action::Undo).refused());  // A lost toss stays lost.
    play(match, "b2");
    match.apply(Action::Reset);
    CHECK_FALSE(match.state().toss);
    CHECK(match.state().game.turn() == Player::O);
    match.apply(Action::NewMatch);
    CHECK(match.state().toss == Toss{});
}

TEST_CASE("reset and undo during the toss") {
    Match match(new_match({.first = First::Toss}));
    round_of(match, Paper, Rock);
    match.apply(Rock);
    match.apply(Action::Undo);
    CHECK(match.state().toss == Toss{.wins = {1, 0}});
    match.apply(Action::Reset);
    CHECK(match.state().toss == Toss{});
    match.apply(Action::Undo);
    CHECK(match.state().toss == Toss{.wins = {1, 0}});
}

}  // namespace tictactoe::test
