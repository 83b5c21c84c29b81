#include "session/match/notation.hpp"

#include "helpers/catch.hpp"
#include "helpers/matches.hpp"
#include "session/match/record.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::test {

TEST_CASE("digits follow reading order or the keypad") {
    CHECK(square_for_digit(2, Digits::ReadingOrder) == at("b1"));
    CHECK(square_for_digit(2, Digits::Numpad) == at("b3"));
    const Digits digits = GENERATE(Digits::ReadingOrder, Digits::Numpad);
    for (int digit = 1; digit <= 9; ++digit)
        CHECK(digit_for_square(square_for_digit(digit, digits), digits) == digit);
}

TEST_CASE("an error in a list of moves names the bad move") {
    CHECK(*parse_moves(" B2, 1  3c", {}) == game_after("b2 a1 c3"));
    CHECK(parse_moves("b2 5", {}).problem().reason == "move 2: b2 is taken.");
    CHECK_CONTAINS(parse_moves("0", {}).problem().reason, "move 1: \"0\" is not a square");
    CHECK_CONTAINS(parse_moves(x_wins + " c3", {}).problem().reason, "after the game is over");
    CHECK_FALSE(parse_moves("5", AnyGame(classic(rules_of(4, 4, 4)))));
}

TEST_CASE("the error for a bad move in Ultimate shows the forms that are accepted") {
    const AnyGame game(ultimate_game);
    for (const char* const moves : {"ee ea", "55 51", "5", "e5/a1", "b2:b2", "e"})
        CHECK_CONTAINS(parse_moves(moves, game).problem().reason,
                       "Give a column from a to i and a row from 1 to 9, like e5 or 5e.");
    for (const Square square : game.grid().squares()) {
        const std::string name = to_string(square);
        CHECK(parse_moves(name, game)->moves() == std::vector{square});
        CHECK(parse_moves(std::string{name[1], name[0]}, game)->moves() == std::vector{square});
    }
    for (const char* const outside : {"j1", "a10", "10a"}) CHECK_FALSE(parse_moves(outside, game));
}

TEST_CASE("a score is three counts") {
    CHECK(*parse_score("2, 1,3") == Score{2, 1, 3});
    for (const char* bad : {"", "1,2", "1,2,3,4", "1,2,3,", "1,-2,3", "a,b,c", "1000000,0,0"})
        CHECK_FALSE(parse_score(bad));
}

TEST_CASE("a name is up to twenty characters of text") {
    std::string twenty;
    for (int i = 0; i < 20; ++i) twenty += "語";
    CHECK(*parse_name(twenty) == twenty);
    CHECK_CONTAINS(parse_name(twenty + "a").problem().reason, "20 characters");
    CHECK_CONTAINS(parse_name("a\x1b[2J").problem().reason, R"("a\x1b[2J" has a control)");
    CHECK_CONTAINS(parse_name("Zo\xeb").problem().reason, "not UTF-8");
}

TEST_CASE("the status names a named player") {
    const Setup setup{.players = {.x = {.name = "Ada"}}};
    CHECK(messages::status(after("", setup)) == "X (Ada) to move");
    CHECK(messages::status(after("b2", setup)) == "O to move");
    CHECK(messages::status(after(x_wins, setup)) == "X (Ada) wins");
    CHECK(messages::status(after(o_wins, setup)) == "O wins");
    CHECK(messages::status(after(drawn, setup)) == "Draw");
}

TEST_CASE("a record's options are quoted for a shell") {
    CHECK(as_options(record_of(after(""))).empty());
    CHECK(as_options(record_of(after("b2 a1"))) == R"( --moves "b2 a1")");

    MatchState state = after(
        "b2",
        {.players = {{.name = "-a"}, {.name = "O'Neil $x"}}, .first = First::O, .alternate = true});
    state.earlier = {2, 1, 3};
    CHECK(as_options(record_of(state)) == R"( --moves "b2" --first o --alternate )"
                                          R"(--score 2,1,3 --x-name=-a --o-name 'O'\''Neil $x')");
}

TEST_CASE("a record keeps both who opens a new match and who opened this game") {
    MatchState state = after("b2", {.first = First::O, .alternate = true});
    state.setup.first = GENERATE(First::X, First::Toss);
    CHECK(as_options(record_of(state)) ==
          R"( --moves "b2" --first o --alternate --new-first )" + to_string(state.setup.first));
    CHECK(*read_record(record_of(state)) == state);
}

}  // namespace tictactoe::test
