#include "line/printing.hpp"

#include "match/notation.hpp"
#include "strings/strings.hpp"
#include "wording/phrases.hpp"

namespace tictactoe::line {
namespace {

std::string row_text(const Board& board, int row, const char* empty, std::string_view separator) {
    std::vector<std::string> squares;
    for (int col = 0; col < board.rules().cols(); ++col) {
        const auto mark = board.at({col, row});
        squares.push_back(mark ? to_string(*mark) : empty);
    }
    return strings::join(squares, separator);
}

}  // namespace

std::string board_as_grid(const Board& board) {
    const std::size_t digits = std::to_string(board.rules().rows()).size();
    std::string text(digits, ' ');
    for (int col = 0; col < board.rules().cols(); ++col)
        text += {' ', to_string(Square{col, 0}).front()};
    for (int row = 0; row < board.rules().rows(); ++row) {
        const std::string number = std::to_string(row + 1);
        text += '\n' + std::string(digits - number.size(), ' ');
        text += number + ' ' + row_text(board, row, ".", " ");
    }
    return text;
}

std::string board_in_words(const Board& board) {
    std::vector<std::string> rows;
    rows.reserve(static_cast<std::size_t>(board.rules().rows()));
    for (int row = 0; row < board.rules().rows(); ++row)
        rows.push_back("Row " + std::to_string(row + 1) + ": " +
                       row_text(board, row, "empty", ", ") + '.');
    return strings::join(rows, "\n");
}

std::string toss_line(const Toss& toss) {
    return "Toss: X " + std::to_string(toss.wins.x) + ", O " + std::to_string(toss.wins.o) +
           ". The first to " + std::to_string(Toss::rounds_to_win) + " opens.";
}

std::string status_line(const MatchState& state) {
    if (state.toss) return wording::status(state) + ": rock, paper or scissors.";
    const std::vector<Square> winning = state.game.board().winning_squares();
    return wording::status(state) + (winning.empty() ? "" : ": " + to_string(winning)) + '.';
}

}  // namespace tictactoe::line
