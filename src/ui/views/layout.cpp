#include "ui/views/layout.hpp"

#include <algorithm>
#include <cassert>

#include "ui/views/game_view.hpp"

namespace tictactoe::ui {
namespace {

constexpr int footer_rows = 3;  // These hold the status, a message and the buttons.
constexpr int narrowest_panel = 8;
constexpr int narrowest_window = 20;
constexpr int tallest_cell = 15;

/// Returns the size of the board with its border.
Size board_size(const Layout& layout) {
    const int line = layout.has_grid_lines ? 1 : 0;
    const int border = 2 * layout.border_width();
    return {layout.cells.cols * (layout.cell.width + 1) - 1 + border,
            layout.cells.rows * (layout.cell.height + line) - line + border};
}

int axis_columns(const Layout& layout) {
    if (!layout.has_axes) return 0;
    return (layout.cells.rows > 9 ? 3 : 2) + (layout.cell.height > 1 ? 1 : 0);
}

Size room_needed(const Layout& layout) {
    const Size board = board_size(layout);
    const int gap = layout.has_grid_lines ? 1 : 2;  // Without lines, the cursor needs a column.
    const int width = axis_columns(layout) + board.width + gap + narrowest_panel;
    return {std::max(width, narrowest_window),
            (layout.has_title ? 1 : 0) + (layout.has_axes ? 1 : 0) + board.height + footer_rows};
}

bool has_room(Size window, Size needed) {
    return window.width >= needed.width && window.height >= needed.height;
}

Layout largest_layout(const Variant& variant, Size window) {
    const std::vector<Layout> layouts = view_for(variant.kind).layouts(variant);
    Layout layout = *std::ranges::find_if(
        layouts, [&](const Layout& each) { return has_room(window, room_needed(each)); });
    if (window.height > room_needed(layout).height) layout.has_title = true;
    return layout;
}

}  // namespace

Rect Layout::cell_at(Square square) const {
    return {board.x + square.col * (cell.width + 1),
            board.y + square.row * (cell.height + (has_grid_lines ? 1 : 0)), cell.width,
            cell.height};
}

std::vector<Layout> large_layouts(Grid cells) {
    std::vector<Layout> layouts;
    // A cell is about twice as wide as it is tall, so that it looks square.
    for (int height = tallest_cell; height > 1; height -= 2)
        layouts.push_back({.cells = cells, .cell = {2 * height + 1, height}});
    return layouts;
}

Rect beside_board(const Layout& layout, Size window) {
    const Rect& panel = layout.panel;
    return {panel.x, panel.y, window.width - panel.x, panel.height};
}

Size smallest_window(const Variant& variant) {
    return room_needed(view_for(variant.kind).layouts(variant).back());
}

bool fits(const Variant& variant, Size window) {
    return has_room(window, smallest_window(variant));
}

Layout lay_out(const Variant& variant, Size window, int panel_width) {
    assert(fits(variant, window));
    Layout layout = largest_layout(variant, window);
    const Size board = board_size(layout);
    const Size needed = room_needed(layout);

    // Spare rows go first to long messages, which a narrow window breaks into more lines.
    const int spare_rows = std::max(0, window.height - needed.height - (window.width < 60 ? 2 : 1));
    const int gap_below = spare_rows > 0 ? 1 : 0;
    const int top = needed.height - footer_rows - board.height + (spare_rows - gap_below + 1) / 2;

    const int axis_width = axis_columns(layout);
    const int spare_columns = window.width - needed.width;
    const int gap =
        (layout.has_grid_lines ? 1 : 2) + std::min(spare_columns / 10, layout.cell.height + 1);
    const int centred = (window.width - board.width) / 2;
    const int left =
        std::max(axis_width, std::min(centred, window.width - panel_width - 1 - gap - board.width));

    const int border = layout.border_width();
    layout.board = {left + border, top + border, board.width - 2 * border,
                    board.height - 2 * border};
    const int panel_left = left + board.width + gap;
    layout.panel = {panel_left, top, std::min(panel_width, window.width - panel_left),
                    board.height};
    layout.status_row = layout.bottom() + gap_below;
    return layout;
}

}  // namespace tictactoe::ui
