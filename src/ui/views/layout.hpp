#pragma once

#include <vector>

#include "rules/variant.hpp"
#include "ui/terminal/geometry.hpp"

namespace tictactoe::ui {

/// A Layout says where each part of the game's screen goes. The buttons are always on the last row.
struct Layout {
    /// The board is divided into these cells. In Ultimate, a cell holds a whole small board.
    Grid cells;
    Size cell;
    bool has_grid_lines = true;  ///< Without lines between the cells, the rows touch.
    bool has_axes = false;       ///< Letters are drawn above the board, and numbers to its left.
    bool has_title = true;
    bool has_border = false;  ///< A line runs round the board, just outside `board`.

    // A view chooses the members above, and lay_out() works out the members below.
    Rect board;
    Rect panel;  ///< This area beside the board holds the score and the notes.
    int status_row = 0;

    Rect cell_at(Square square) const;
    int border_width() const { return has_border ? 1 : 0; }
    /// Returns the first row under the board and its border.
    int bottom() const { return board.bottom() + border_width(); }
};

/// Returns the layouts whose cells are large enough for pictures of the marks, largest first.
std::vector<Layout> large_layouts(Grid cells);

/// Returns the area from the panel to the right edge of the window.
Rect beside_board(const Layout& layout, Size window);

Size smallest_window(const Variant& variant);
bool fits(const Variant& variant, Size window);

/// Returns the largest layout that fits the window. The board is moved off centre if that makes
/// room for a panel of `panel_width`, but it is never made smaller for the panel.
Layout lay_out(const Variant& variant, Size window, int panel_width);

}  // namespace tictactoe::ui
