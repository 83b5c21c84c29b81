#include "ui/messages/game_messages.hpp"

#include "ui/games.hpp"

namespace tictactoe::messages {
namespace {

constexpr int max_squares_to_read_out = 25;

std::string marks_by_name(const AnyGame& game, Player player) {
    std::vector<Square> squares = game.grid().squares();
    std::erase_if(squares, [&](Square square) { return game.at(square) != player; });
    if (squares.empty()) return to_string(player) + " has no marks.";
    return to_string(player) + " is on " + to_string(squares) + ".";
}

}  // namespace

std::string describe(const Variant& variant) {
    if (has_fixed_grid(variant.kind)) return strings::capitalised(to_string(variant.kind));
    return to_string(grid_of(variant.rules)) + ", " +
           messages_for(variant.kind).winning_run(variant.rules);
}

std::string explain(const Variant& variant, Terminals terminals) {
    std::string text = messages_for(variant.kind).how_to_play(variant.rules);
    if (terminals == Terminals::Two)
        text +=
            " Undo, reset and a new match take both players: one proposes, and the other agrees by "
            "asking for the same.";
    return text;
}

std::string GameMessages::winning_run(const Rules& rules) const {
    return in_words(rules.win_length()) + " in a row";
}

std::string GameMessages::squares_on_screen(const std::vector<Square>& squares,
                                            std::string_view conjunction, Grid grid,
                                            Digits /*digits*/) const {
    std::vector<std::string> names;
    names.reserve(squares.size());
    for (const Square square : squares)
        names.push_back(grid.is_3x3() ? "the " + place_name(square) : to_string(square));
    return listed(names, conjunction);
}

std::string GameMessages::typed_digits(Grid grid, Digits digits) const {
    if (!grid.is_3x3()) return "";
    return digits == Digits::Numpad ? ", a name like top left, or a digit as on the keypad"
                                    : ", a name like top left, or a digit from 1 to 9";
}

std::string GameMessages::refused_move(const AnyGame& game, Square move, Voice voice) const {
    if (game.check(move) != MoveResult::Taken) return game.why_illegal(move);
    return where_as_subject(move, game.variant(), voice) + " is taken.";
}

std::string GameMessages::board_in_words(const AnyGame& game) const {
    const Grid grid = game.grid();
    if (grid.cols * grid.rows > max_squares_to_read_out)
        return marks_by_name(game, Player::X) + '\n' + marks_by_name(game, Player::O);
    std::string text;
    for (const Square square : grid.squares()) {
        text += square.col == 0 ? "Row " + std::to_string(square.row + 1) + ": " : ", ";
        text += game.at(square) ? mark_in_words(game, square) : "empty";
        if (square.col + 1 == grid.cols) text += ".\n";
    }
    text.pop_back();
    return text;
}

std::string GameMessages::mark_in_words(const AnyGame& game, Square square) const {
    return to_string(*game.at(square));
}

}  // namespace tictactoe::messages
