#include "ui/messages/game_messages.hpp"

#include <algorithm>

#include "rules/three_by_three.hpp"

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

const GameMessages& messages_for(GameKind kind) {
    switch (kind) {
        case GameKind::Vanishing: return vanishing_messages();
        case GameKind::Ultimate: return ultimate_messages();
        case GameKind::Classic: break;
    }
    return classic_messages();
}

std::string describe(const Variant& variant) {
    return messages_for(variant.kind).name(variant);
}

std::string explain(const Variant& variant, Terminals terminals) {
    std::string text = messages_for(variant.kind).how_to_play(variant.rules);
    if (terminals == Terminals::Two)
        text +=
            " Undo, reset and a new match take both players: one proposes, and the other agrees by "
            "asking for the same.";
    return text;
}

std::string GameMessages::name(const Variant& variant) const {
    return strings::capitalised(to_string(variant.kind));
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

std::optional<Square> GameMessages::square_called(std::string_view text, Grid grid) const {
    if (!grid.is_3x3()) return std::nullopt;
    Square square{1, 1};
    std::vector<std::string_view> words = strings::words(text, " \t-");
    if (!words.empty() && words.front() == "the") words.erase(words.begin());
    if (words.empty() || words.size() > 2) return std::nullopt;
    for (const std::string_view word : words) {
        if ((word == "top" || word == "bottom") && square.row == 1)
            square.row = word == "top" ? 0 : 2;
        else if ((word == "left" || word == "right") && square.col == 1)
            square.col = word == "left" ? 0 : 2;
        else if (word != "middle" && word != "centre" && word != "center")
            return std::nullopt;
    }
    return square;
}

std::optional<std::string> GameMessages::common_name(const std::vector<Square>& squares,
                                                     const AnyGame& game) const {
    if (!game.grid().is_3x3() || squares.size() < 2) return std::nullopt;
    const SquareKind kind = kind_of(squares.front());
    const auto is_alike = [&](Square square) { return kind_of(square) == kind; };
    if (!std::ranges::all_of(squares, is_alike) ||
        std::ranges::count_if(game.legal_moves(), is_alike) != std::ssize(squares))
        return std::nullopt;
    return kind == SquareKind::Corner ? "a corner" : "an edge";
}

std::string GameMessages::typed_digits(Grid grid, Digits digits) const {
    if (!grid.is_3x3()) return "";
    return digits == Digits::Numpad ? ", a name like top left, or a digit as on the keypad"
                                    : ", a name like top left, or a digit from 1 to 9";
}

std::string GameMessages::refused_move(const AnyGame& game, Square move, Naming naming) const {
    if (game.check(move) != MoveResult::Taken) return game.why_illegal(move);
    return where_as_subject(move, game.variant(), naming) + " is taken.";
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
