#include <climits>
#include <map>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"

namespace tictactoe::test {
namespace {

using Counts = std::map<GameState, int>;

struct Tree {
    Counts games;
    std::map<std::string, GameState> positions;

    void walk(Game& game) {
        std::string key;
        for (const Square square : game.board().rules().squares())
            key += game.board().at(square) ? to_string(*game.board().at(square)) : ".";
        positions[key] = game.state();
        if (game.state() != GameState::Playing) ++games[game.state()];
        for (const Square move : game.legal_moves()) {
            if (game.play(move) != MoveResult::Ok) FAIL("a legal move was refused");
            walk(game);
            game.undo();
        }
    }
};

}  // namespace

using enum GameState;

TEST_CASE("the whole game tree matches the known figures") {
    Game game;
    Tree tree;
    tree.walk(game);
    CHECK(tree.games == Counts{{XWon, 131'184}, {OWon, 77'904}, {Draw, 46'080}});
    Counts positions;
    for (const auto& [key, state] : tree.positions) ++positions[state];
    CHECK(positions == Counts{{Playing, 5'478 - 958}, {XWon, 626}, {OWon, 316}, {Draw, 16}});
    CHECK(game == Game{});
}

// This test is slow, so it is hidden from CTest. Run it with rules_tests "[slow]".
TEST_CASE("the 4x4 positions match the known figures", "[.][slow]") {
    std::vector<bool> seen(43'046'721);  // This is 3 to the power of 16.
    int positions = 0;
    int finals = 0;
    const auto walk = [&](const auto& self, const Game& game, std::size_t code) -> void {
        ++positions;
        finals += game.state() == Playing ? 0 : 1;
        for (const Square move : game.legal_moves()) {
            std::size_t digit = game.turn() == Player::X ? 1 : 2;
            for (int place = 0; place < 4 * move.row + move.col; ++place) digit *= 3;
            if (seen[code + digit]) continue;
            seen[code + digit] = true;
            if (Game next = game; next.play(move) == MoveResult::Ok) self(self, next, code + digit);
        }
    };
    walk(walk, Game(rules_of(4, 4, 4)), 0);
    CHECK(positions == 9'722'011);
    CHECK(finals == 659'392);
}

TEST_CASE("a win on the ninth move is a win") {
    const Game game = played("a1 b1 c1 a2 b2 c2 b3 a3 c3");
    CHECK(game.board().full());
    CHECK(game.state() == XWon);
    CHECK(game.board().winning_squares() == std::vector{at("a1"), at("b2"), at("c3")});
}

TEST_CASE("a double line names each square once") {
    CHECK(played("b1 b2 c1 c2 a2 b3 a3 c3 a1").board().winning_squares() ==
          std::vector{at("a1"), at("b1"), at("c1"), at("a2"), at("a3")});
}

TEST_CASE("a refused move changes nothing") {
    Game game = played("b2");
    CHECK(game.play(at("b2")) == MoveResult::Taken);
    for (const Square outside : {Square{3, 0}, {0, 3}, {-1, 0}, {0, -1}, {INT_MAX, INT_MIN}}) {
        CHECK(game.play(outside) == MoveResult::OffBoard);
        CHECK_FALSE(game.board().at(outside));
    }
    CHECK(game == played("b2"));

    game = played(x_wins);
    CHECK(game.play(at("c3")) == MoveResult::GameOver);
    CHECK(game.legal_moves().empty());
    CHECK(game == played(x_wins));
}

TEST_CASE("undo and reset keep the rules and the opener") {
    const Rules rules = rules_of(4, 3, 3);
    Game game = played(x_wins, rules, Player::O);
    CHECK(game.state() == OWon);
    CHECK(game.undo());
    CHECK(game == played("a1 a2 b1 b2", rules, Player::O));
    game.reset();
    CHECK(game == Game(rules, Player::O));
    CHECK(game.turn() == Player::O);
    CHECK_FALSE(game.undo());
}

TEST_CASE("a board that is not square has its own lines") {
    const Rules wide = rules_of(5, 3, 4);
    CHECK(played("b3 a1 c3 b1 d3 c1 e3", wide).state() == XWon);
    CHECK(played("d1 a3 e1 b3 a2 c3 b2", wide).state() == Playing);  // Lines do not wrap.
    CHECK(played("a1 e1 a2 e2 a3", wide).state() == Playing);
    CHECK(played("c2 a1 b3 a2 a4", rules_of(3, 4, 3)).state() == XWon);
}

TEST_CASE("a longer run wins too") {
    const Game game = played("a1 a3 b1 c3 d1 e3 e1 b2 c1", rules_of(5, 3, 4));
    CHECK(game.board().winning_squares().size() == 5);
}

TEST_CASE("rules exist only within the limits") {
    CHECK(Rules::make(3, 3, 3) == Rules{});
    CHECK(Rules::make(19, 3, 19));
    CHECK_FALSE(Rules::make(2, 3, 3));
    CHECK_FALSE(Rules::make(3, 20, 3));
    CHECK_FALSE(Rules::make(3, 3, 2));
    CHECK_FALSE(Rules::make(4, 5, 6));
}

TEST_CASE("squares convert to names and back") {
    for (const Square square : rules_of(19, 19, 5).squares())
        CHECK(parse_square(to_string(square)) == square);
    CHECK(parse_square("I12") == Square{8, 11});
    CHECK(to_string(Square{-1, 0}) == "?");
    for (const char* bad : {"", "b", "b0", "b-1", "b02", "22", "b2x", "b 2", "b99999999999"})
        CHECK_FALSE(parse_square(bad));
}

}  // namespace tictactoe::test
