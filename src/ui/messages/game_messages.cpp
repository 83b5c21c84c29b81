#include "ui/messages/game_messages.hpp"

namespace tictactoe::messages {
namespace {

constexpr int most_squares_to_read_out = 25;

std::string marks_by_name(const AnyGame& game, Player player) {
    std::vector<Square> squares = game.rules().squares();
    std::erase_if(squares, [&](Square square) { return game.board().at(square) != player; });
    if (squares.empty()) return to_string(player) + " has no marks.";
    return to_string(player) + " is on " + to_string(squares) + ".";
}

}  // namespace

const GameMessages& messages_for(GameKind kind) {
    switch (kind) {
        case GameKind::Vanishing: return vanishing_messages();
        case GameKind::Ultimate: return ultimate_messages();
        case GameKind::Classic: break;
    }
    return classic_messages();
}

std::string describe(const Variant& variant) {
    if (fixed_rules(variant.kind)) return strings::capitalised(to_string(variant.kind));
    return size_name(variant.rules) + ", " + messages_for(variant.kind).winning_run(variant.rules);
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

std::string GameMessages::digit_keys(const Rules& rules) const {
    return is_3x3(rules) ? "place a mark on that square" : "";
}

std::string GameMessages::digit_entry(const Rules& rules, Digits digits) const {
    if (!is_3x3(rules)) return "";
    return digits == Digits::Numpad ? ", or a digit as on the keypad" : ", or a digit from 1 to 9";
}

std::string GameMessages::refused_move(const AnyGame& game, Square move, Voice voice) const {
    if (game.legality(move) != Legality::Taken) return why_illegal(game, move);
    return where_as_subject(move, game.rules(), voice) + " is taken.";
}

std::string GameMessages::winning_line(const AnyGame& game) const {
    return to_string(game.board().winning_squares());
}

std::string GameMessages::board_as_grid(const AnyGame& game) const {
    const Rules& rules = game.rules();
    const std::size_t margin = std::to_string(rules.rows()).size();
    std::string text(margin, ' ');
    for (int col = 0; col < rules.cols(); ++col) text += {' ', to_string(Square{col, 0}).front()};
    for (const Square square : rules.squares()) {
        if (square.col == 0) {
            const std::string number = std::to_string(square.row + 1);
            text += '\n' + std::string(margin - number.size(), ' ') + number;
        }
        text += ' ' + (game.board().at(square) ? mark_in_grid(game, square) : ".");
    }
    return text;
}

std::string GameMessages::board_in_words(const AnyGame& game) const {
    const Rules& rules = game.rules();
    if (rules.cols() * rules.rows() > most_squares_to_read_out)
        return marks_by_name(game, Player::X) + '\n' + marks_by_name(game, Player::O);
    std::string text;
    for (const Square square : rules.squares()) {
        text += square.col == 0 ? "Row " + std::to_string(square.row + 1) + ": " : ", ";
        text += game.board().at(square) ? mark_in_words(game, square) : "empty";
        if (square.col + 1 == rules.cols()) text += ".\n";
    }
    text.pop_back();
    return text;
}

std::string GameMessages::mark_in_grid(const AnyGame& game, Square square) const {
    return to_string(*game.board().at(square));
}

std::string GameMessages::mark_in_words(const AnyGame& game, Square square) const {
    return to_string(*game.board().at(square));
}

}  // namespace tictactoe::messages
