#pragma once

#include "rules/any_game.hpp"
#include "ui/terminal/geometry.hpp"

namespace tictactoe::ui {

/// Where each part of the game's screen goes. The buttons are always on the last row.
struct Layout {
    Size cell;
    bool ruled = true;     ///< Lines between the squares; without them, the rows touch.
    bool labelled = true;  ///< Letters above the board, and numbers to its left.
    bool titled = true;    ///< The title on the first row.
    Rect board;
    Rect panel;  ///< The score and the moves.
    int status_row = 0;

    /// In Ultimate a cell is a whole small board.
    Rect cell_at(Square square) const;
};

/// The smallest window that can show this board.
Size smallest_window(const Variant& variant);
bool fits(const Variant& variant, Size window);

/// The largest board that the window has room for. The panel is given
/// `panel_width` if that costs the board nothing but its place in the very centre.
Layout lay_out(const Variant& variant, Size window, int panel_width);

}  // namespace tictactoe::ui
