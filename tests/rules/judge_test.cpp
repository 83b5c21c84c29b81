#include "tictactoe/judge.hpp"

#include <map>

#include "helpers/catch.hpp"
#include "helpers/games.hpp"

namespace tictactoe::test {
namespace {

int code_of(const Board& board) {
    int code = 0;
    for (const Square square : board.rules().squares())
        code = 3 * code + (board.at(square) ? 1 + static_cast<int>(*board.at(square)) : 0);
    return code;
}

void collect(Game& game, std::map<int, Standing>& reached) {
    if (!reached.emplace(code_of(game.board()), Standing{game.state(), game.turn()}).second) return;
    for (const Square move : game.legal_moves()) {
        static_cast<void>(game.play(move));
        collect(game, reached);
        game.undo();
    }
}

Board filling(int number, const Rules& rules) {
    Board board(rules);
    for (const Square square : rules.squares()) {
        if (number % 3 != 0)
            static_cast<void>(board.place(square, number % 3 == 1 ? Player::X : Player::O));
        number /= 3;
    }
    return board;
}

/// Judges every way to fill the grid against the positions that games reach, and counts those.
std::size_t valid_fillings(const Rules& rules, Player opener, int fillings) {
    Game game(rules, opener);
    std::map<int, Standing> reached;
    collect(game, reached);
    for (int number = 0; number < fillings; ++number) {
        const Board board = filling(number, rules);
        const Judgement judgement = judge(board, opener);
        const auto found = reached.find(code_of(board));
        if (found == reached.end() ? std::holds_alternative<Standing>(judgement)
                                   : judgement != Judgement{found->second})
            FAIL("filling " << number << " is misjudged");
    }
    return reached.size();
}

}  // namespace

TEST_CASE("a board is valid exactly when a game can reach it") {
    CHECK(valid_fillings({}, GENERATE(Player::X, Player::O), 19'683) == 5'478);
}

TEST_CASE("boards are judged correctly when a winner can have lines that do not meet") {
    CHECK(valid_fillings(rules_of(4, 3, 3), Player::X, 531'441) == 111'973);
}

}  // namespace tictactoe::test
