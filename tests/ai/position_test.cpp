#include "ai/classic/moves.hpp"
#include "helpers/catch.hpp"
#include "quiet_position.hpp"

namespace tictactoe::test {
namespace {

using ai::classic::Position;

std::vector<Square> squares_of(const Position& position, const ai::classic::Cells& cells) {
    std::vector<Square> squares;
    for (const auto cell : cells.list()) squares.push_back(position.square(cell));
    return squares;
}

Board with(Board board, Square square, Player player) {
    REQUIRE(board.place(square, player) == MoveResult::Ok);
    return board;
}

/// Returns a random board with mostly X's marks, because long lines would otherwise be too rare.
Board lopsided_board(const Rules& rules, ai::Random& random) {
    Board board(rules);
    for (int tries = 0; tries < rules.cols() * rules.rows() * 2 / 3; ++tries) {
        const Board next =
            with(board, random.pick(empty_squares(board)), tries % 8 == 0 ? Player::O : Player::X);
        if (!next.winner() && (tries % 9 == 8 || winning_moves(next, Player::X).empty()))
            board = next;
    }
    return board;
}

}  // namespace

TEST_CASE("threats and forks agree with the rules, for every win length") {
    ai::Random random(21);
    std::map<int, int> forks_seen;
    for (const Rules rules : {Rules{}, rules_of(5, 4, 3), rules_of(6, 5, 4), rules_of(7, 6, 5),
                              rules_of(8, 4, 6), rules_of(3, 12, 7)}) {
        for (int count = 0; count < 12; ++count) {
            const Board board = lopsided_board(rules, random);
            const Position position(board, Player::X);
            const auto threats = winning_moves(board, Player::X);
            REQUIRE(squares_of(position, position.threats(Player::X)) == threats);
            if (!threats.empty()) continue;
            for (const Square square : empty_squares(board)) {
                const auto made = winning_moves(with(board, square, Player::X), Player::X);
                const auto cell = position.cell(square);
                REQUIRE(squares_of(position, position.threats_from(Player::X, cell)) == made);
                REQUIRE(position.forks(Player::X).has(cell) == (made.size() > 1));
                forks_seen[rules.win_length()] += made.size() > 1 ? 1 : 0;
            }
        }
    }
    for (int length = 3; length <= 7; ++length) CHECK(forks_seen[length] > 0);
}

TEST_CASE("a position reached by moves and undos equals one that is built from the board") {
    ai::Random random(22);
    for (const Rules rules : {rules_of(19, 19, 5), rules_of(9, 4, 4), rules_of(19, 19, 19)}) {
        const Game game =
            quiet_position(rules, rules.cols() * rules.rows() * 2 / 3, random).value();
        Position position(Board(rules), game.opener());
        for (const Square move : game.moves()) {
            {
                const ai::classic::TrialMove tried(position,
                                                   random.pick(position.empty_cells().list()));
            }
            position.play(position.cell(move));
        }
        const Position fresh(game.board(), game.turn());
        CHECK(position.hash() == fresh.hash());
        CHECK(position.evaluation() == fresh.evaluation());
        for (const Square square : rules.squares()) {
            REQUIRE(position.at(position.cell(square)) == game.board().at(square));
            REQUIRE(position.move_priority(position.cell(square)) ==
                    fresh.move_priority(fresh.cell(square)));
        }
    }
}

TEST_CASE("marks far from every edge have the same evaluation on a board of any size") {
    const auto evaluation = [](const std::string& moves, int side) {
        const Game game = played(moves, rules_of(side, side, 5));
        return Position(game.board(), game.turn()).evaluation();
    };
    CHECK(evaluation("i9", 17) == evaluation("j10", 19));
    CHECK(evaluation("i9", 17) != evaluation("", 17));
    // X is to move, and has two in a row against two marks in the corners.
    CHECK(evaluation("h8 a1 i8 o15", 15) > 100);
}

TEST_CASE("an open three must be blocked at an end, or answered with a four") {
    const Game game = played("g8 a1 h8 a2 o15 a3 i8", rules_of(15, 15, 5));
    const Position position(game.board(), game.turn());
    CHECK(squares_of(position, ai::classic::forced_moves(position).value()) ==
          std::vector{at("a4"), at("a5"), at("f8"), at("j8")});
}

}  // namespace tictactoe::test
