// A program written against the headers of release 1.0. It uses every public name, and is compiled
// with -Wall -Werror, so that a new enumerator breaks its switches as it would break a user's.

#include <tictactoe/board.hpp>
#include <tictactoe/game.hpp>
#include <tictactoe/judge.hpp>
#include <tictactoe/player.hpp>
#include <tictactoe/rules.hpp>
#include <tictactoe/square.hpp>

#include "helpers/catch.hpp"

namespace {

using namespace tictactoe;
using Squares = std::vector<Square>;

std::string describe(Player player) {
    switch (player) {
        case Player::X: return "crosses";
        case Player::O: return "noughts";
    }
    return "?";
}

std::string describe(MoveResult result) {
    switch (result) {
        case MoveResult::Ok: return "ok";
        case MoveResult::OffBoard: return "off the board";
        case MoveResult::Taken: return "taken";
        case MoveResult::GameOver: return "game over";
    }
    return "?";
}

std::string describe(GameState state) {
    switch (state) {
        case GameState::Playing: return "playing";
        case GameState::XWon: return "X won";
        case GameState::OWon: return "O won";
        case GameState::Draw: return "draw";
    }
    return "?";
}

std::string describe(Unreachable reason) {
    switch (reason) {
        case Unreachable::WrongCounts: return "wrong counts";
        case Unreachable::TwoWinners: return "two winners";
        case Unreachable::PlayAfterWin: return "play after a win";
    }
    return "?";
}

std::string describe(Standing standing) {
    const auto [state, turn] = standing;
    return describe(state) + ", " + describe(turn);
}

/// The marks are in reading order, with a dot for an empty square.
std::string verdict_on(std::string_view marks, Player opener = Player::X) {
    Board board;
    const Squares squares = board.rules().squares();
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (marks[i] == '.') continue;
        const Player player = marks[i] == 'X' ? Player::X : Player::O;
        REQUIRE(board.place(squares.at(i), player) == MoveResult::Ok);
    }
    const Judgement judgement = judge(board, opener);
    return std::visit([](auto outcome) { return describe(outcome); }, judgement);
}

TEST_CASE("players and squares are as in 1.0") {
    static_assert(opponent(Player::X) == Player::O && opponent(Player::O) == Player::X);
    CHECK(to_string(Player::X) + to_string(Player::O) == "XO");

    const auto [col, row] = Square{.col = 2, .row = 1};
    CHECK(to_string(Square{col, row}) == "c2");
    CHECK(to_string(Square{}) == "a1");
    CHECK(to_string(Square{26, 0}) == "?");
    CHECK(parse_square("C2") == std::optional(Square{2, 1}));
    CHECK_FALSE(parse_square("middle").has_value());
}

TEST_CASE("Rules are as in 1.0") {
    const std::optional<Rules> rules = Rules::make(7, 6, 4);
    REQUIRE(rules.has_value());
    CHECK(rules->cols() == 7);
    CHECK(rules->rows() == 6);
    CHECK(rules->win_length() == 4);
    CHECK(rules->contains({6, 5}));
    CHECK_FALSE(rules->contains({5, 6}));
    CHECK(rules->squares().at(7) == Square{0, 1});
    CHECK(Rules::make(3, 3, 3) == Rules{});
    CHECK(Rules::make(19, 3, 19).has_value());
    CHECK_FALSE(Rules::make(3, 3, 4).has_value());
}

TEST_CASE("a Board is as in 1.0") {
    Board board(Rules{});
    for (const int col : {2, 0, 1}) CHECK(describe(board.place({col, 0}, Player::O)) == "ok");
    CHECK(board.winner() == Player::O);
    CHECK(board.winning_squares() == Squares{{0, 0}, {1, 0}, {2, 0}});
    CHECK(describe(board.place({0, 0}, Player::X)) == "taken");
    CHECK(describe(board.place({3, 0}, Player::X)) == "off the board");
    CHECK(describe(board.place({1, 1}, Player::X)) == "ok");
    CHECK(board.at({1, 1}) == Player::X);
    CHECK_FALSE(board.at({9, 9}).has_value());
    CHECK_FALSE(board.full());
    board.reset();
    CHECK(board == Board{});
}

TEST_CASE("a Game is as in 1.0") {
    Game game(Rules{}, Player::O);
    const Squares moves{{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}};
    for (const Square square : moves) CHECK(describe(game.play(square)) == "ok");
    CHECK(game.moves() == moves);
    CHECK(game.board().winner() == Player::O);
    CHECK(describe(game.state()) == "O won");
    CHECK(game.turn() == Player::X);
    CHECK(game.legal_moves().empty());
    CHECK(describe(game.play({2, 2})) == "game over");
    CHECK(game.undo());
    CHECK(game.legal_moves() == Squares{{2, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}});
    game.reset();
    CHECK_FALSE(game.undo());
    CHECK(game.opener() == Player::O);
    CHECK(Game(Rules{}) == Game{});
}

TEST_CASE("judge is as in 1.0") {
    CHECK(std::get<Standing>(judge(Board{})) ==
          Standing{.state = GameState::Playing, .turn = Player::X});
    CHECK(verdict_on("O........", Player::O) == "playing, crosses");
    CHECK(verdict_on("XXXOO....") == "X won, noughts");
    CHECK(verdict_on("XOXXOOOXX") == "draw, noughts");
    CHECK(verdict_on("XX.......") == "wrong counts");
    CHECK(verdict_on("XXXOOO...") == "two winners");
    CHECK(verdict_on("XXXOO.O..") == "play after a win");
}

}  // namespace
