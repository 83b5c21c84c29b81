#include "ui/views/game_view.hpp"

#include <algorithm>

namespace tictactoe::ui {

std::optional<int> Scene::imagined_number(Square square) const {
    const std::size_t real_moves = game.moves().size() - imagined.shown;
    for (std::size_t number = imagined.shown; number > 0; --number)
        if (game.moves()[real_moves + number - 1] == square) return static_cast<int>(number);
    return std::nullopt;
}

const GameView& view_for(GameKind kind) {
    switch (kind) {
        case GameKind::Vanishing: return vanishing_view();
        case GameKind::Ultimate: return ultimate_view();
        case GameKind::Classic: break;
    }
    return classic_view();
}

Square nearest_legal_square(Square wanted, const AnyGame& game) {
    if (game.over()) return wanted;
    return std::ranges::min(game.legal_moves(), {}, [&](Square each) {
        const Square offset{each.col - wanted.col, each.row - wanted.row};
        return offset.col * offset.col + offset.row * offset.row;
    });
}

Square moved_within(Square first, Square last, Square square, Input input) {
    if (is(input, Key::Home)) square.col = first.col;
    if (is(input, Key::End)) square.col = last.col;
    if (is(input, Key::PageUp)) square.row = first.row;
    if (is(input, Key::PageDown)) square.row = last.row;
    return {std::clamp(square.col + horizontal_step(input), first.col, last.col),
            std::clamp(square.row + vertical_step(input), first.row, last.row)};
}

}  // namespace tictactoe::ui
