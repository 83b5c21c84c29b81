#include "line/printing.hpp"

#include "games/ultimate.hpp"
#include "match/notation.hpp"
#include "strings/strings.hpp"
#include "wording/games.hpp"

namespace tictactoe::line {
namespace {

std::string mark_text(const AnyGame& game, Square square, bool in_words) {
    const auto mark = game.board().at(square);
    if (!mark) return in_words ? "empty" : ".";
    if (game.next_to_vanish(*mark) != square) return to_string(*mark);
    return in_words ? to_string(*mark) + " vanishing next" : strings::lower(to_string(*mark));
}

std::string small_board_in_words(const AnyGame& game, std::size_t board) {
    const ultimate::SmallBoard small = ultimate::small_board(game, board);
    if (const auto winner = small.winner()) return "won by " + to_string(*winner);
    if (small.closed()) return "full";
    std::vector<std::string> parts;
    for (const Player player : both_players) {
        std::vector<Square> squares;
        for (std::size_t place = 0; place < 9; ++place)
            if ((small.marks[player] & bit_for(place)) != 0)
                squares.push_back(ultimate::square_in(board, place));
        if (!squares.empty()) parts.push_back(to_string(player) + " on " + to_string(squares));
    }
    return strings::join(parts, ", ");
}

/// Either the closed boards, or all that have a mark.
std::string small_boards_in_words(const AnyGame& game, bool only_closed) {
    std::string text;
    bool any_empty = false;
    for (std::size_t board = 0; board < 9; ++board) {
        const ultimate::SmallBoard small = ultimate::small_board(game, board);
        const bool empty = small.marks == PerPlayer<Nine>{};
        any_empty = any_empty || empty;
        if (only_closed ? small.closed() : !empty)
            text += "\nBoard " + ultimate::board_name(board) + ": " +
                    small_board_in_words(game, board) + '.';
    }
    if (only_closed || !any_empty) return text;
    return text + (text.empty() ? "\nEvery board is empty." : "\nThe other boards are empty.");
}

constexpr int most_squares_to_read_out = 25;

std::string marks_by_name(const AnyGame& game) {
    std::vector<std::string> lines;
    for (const Player player : both_players) {
        std::vector<Square> squares = game.rules().squares();
        std::erase_if(squares, [&](Square square) { return game.board().at(square) != player; });
        lines.push_back(to_string(player) + (squares.empty()
                                                 ? " has no marks."
                                                 : " is on " + to_string(squares) + "."));
    }
    return strings::join(lines, "\n");
}

}  // namespace

std::string board_as_grid(const AnyGame& game) {
    const Rules& rules = game.rules();
    const auto starts_group = [&](int index) {
        return game.kind() == GameKind::Ultimate && index > 0 && index % 3 == 0;
    };
    const std::size_t digits = std::to_string(rules.rows()).size();
    std::string text(digits, ' ');
    for (int col = 0; col < rules.cols(); ++col)
        text.append(starts_group(col) ? "   " : " ").push_back(to_string(Square{col, 0}).front());
    for (int row = 0; row < rules.rows(); ++row) {
        const std::string number = std::to_string(row + 1);
        if (starts_group(row)) text += "\n  ------+-------+------";
        text += '\n' + std::string(digits - number.size(), ' ') + number;
        for (int col = 0; col < rules.cols(); ++col)
            text += (starts_group(col) ? " | " : " ") + mark_text(game, {col, row}, false);
    }
    return game.kind() == GameKind::Ultimate ? text + small_boards_in_words(game, true) : text;
}

std::string board_in_words(const AnyGame& game) {
    if (game.kind() == GameKind::Ultimate) return small_boards_in_words(game, false).substr(1);
    if (game.rules().cols() * game.rules().rows() > most_squares_to_read_out)
        return marks_by_name(game);
    std::string text;
    for (const Square square : game.rules().squares()) {
        text += square.col == 0 ? "\nRow " + std::to_string(square.row + 1) + ": " : ", ";
        text += mark_text(game, square, true);
        if (square.col + 1 == game.rules().cols()) text += '.';
    }
    return text.substr(1);
}

std::string toss_line(const Toss& toss) {
    return "Toss: X " + std::to_string(toss.wins.x) + ", O " + std::to_string(toss.wins.o) +
           ". The first to " + std::to_string(Toss::rounds_to_win) + " opens.";
}

std::string status_line(const MatchState& state) {
    if (state.toss) return wording::status(state) + ": rock, paper or scissors.";
    if (state.game.winner())
        return wording::status(state) + ": " + wording::winning_line(state.game) + '.';
    const std::string where = wording::where_to_play(state.game, wording::Voice::Line);
    return (where.empty() ? "" : where + '\n') + wording::status(state) + '.';
}

}  // namespace tictactoe::line
