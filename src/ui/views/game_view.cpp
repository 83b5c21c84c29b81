#include "ui/views/game_view.hpp"

#include <algorithm>

namespace tictactoe::ui {

Square moved_within(Square first, Square last, Square square, Input input) {
    if (is(input, Key::Home)) square.col = first.col;
    if (is(input, Key::End)) square.col = last.col;
    if (is(input, Key::PageUp)) square.row = first.row;
    if (is(input, Key::PageDown)) square.row = last.row;
    return {std::clamp(square.col + horizontal_step(input), first.col, last.col),
            std::clamp(square.row + vertical_step(input), first.row, last.row)};
}

}  // namespace tictactoe::ui
