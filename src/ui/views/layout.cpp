#include "ui/views/layout.hpp"

#include <algorithm>
#include <cassert>

#include "session/match/notation.hpp"

namespace tictactoe::ui {
namespace {

constexpr int footer_rows = 3;  // The status, a message and the buttons.
constexpr int narrowest_panel = 8;
constexpr int narrowest_window = 20;
constexpr int tallest_cell = 15;

/// The cells that the rules part.
Grid cells_of(const Variant& variant) {
    return variant.kind == GameKind::Ultimate ? Grid{} : variant.grid();
}

Size board_size(Grid grid, const Layout& layout) {
    const int rule = layout.ruled ? 1 : 0;
    return {grid.cols * (layout.cell.width + 1) - 1,
            grid.rows * (layout.cell.height + rule) - rule};
}

int label_columns(Grid grid, const Layout& layout) {
    if (!layout.labelled) return 0;
    return (grid.rows > 9 ? 3 : 2) + (layout.cell.height > 1 ? 1 : 0);
}

Size room_needed(Grid grid, const Layout& layout) {
    const Size board = board_size(grid, layout);
    const int gap = layout.ruled ? 1 : 2;  // Without rules, the cursor's bracket stands outside.
    const int width = label_columns(grid, layout) + board.width + gap + narrowest_panel;
    return {std::max(width, narrowest_window),
            (layout.titled ? 1 : 0) + (layout.labelled ? 1 : 0) + board.height + footer_rows};
}

bool has_room(Size window, Size needed) {
    return window.width >= needed.width && window.height >= needed.height;
}

/// 3x3 does without labels, because its squares show their digits.
Layout smallest_layout(const Variant& variant) {
    if (variant.kind == GameKind::Ultimate) return {.cell = {7, 3}, .titled = false};
    if (variant.grid().is_3x3()) return {.cell = {3, 1}, .labelled = false, .titled = false};
    return {.cell = {1, 1}, .ruled = false, .titled = false};
}

/// From the largest down. Cells are about twice as wide as tall, to look square.
std::vector<Layout> layouts_for(const Variant& variant) {
    const Grid grid = cells_of(variant);
    const bool labelled = !variant.grid().is_3x3();
    std::vector<Layout> layouts;
    for (int height = tallest_cell; height > 1; height -= 2)
        layouts.push_back({.cell = {2 * height + 1, height}, .labelled = labelled});
    // On a large board the rules would outweigh the marks, and their room goes to pictures.
    if (std::max(grid.cols, grid.rows) > 6)
        layouts.insert(layouts.end(),
                       {{.cell = {5, 3}, .ruled = false}, {.cell = {3, 2}, .ruled = false}});
    if (variant.kind != GameKind::Ultimate)
        layouts.push_back({.cell = {3, 1}, .labelled = labelled});
    return layouts;
}

Layout largest_layout(const Variant& variant, Size window) {
    const Grid grid = cells_of(variant);
    for (const Layout& layout : layouts_for(variant))
        if (has_room(window, room_needed(grid, layout))) return layout;
    Layout layout = smallest_layout(variant);
    layout.titled = window.height > room_needed(grid, layout).height;
    return layout;
}

}  // namespace

Rect Layout::cell_at(Square square) const {
    return {board.x + square.col * (cell.width + 1),
            board.y + square.row * (cell.height + (ruled ? 1 : 0)), cell.width, cell.height};
}

Size smallest_window(const Variant& variant) {
    return room_needed(cells_of(variant), smallest_layout(variant));
}

bool fits(const Variant& variant, Size window) {
    return has_room(window, smallest_window(variant));
}

Layout lay_out(const Variant& variant, Size window, int panel_width) {
    assert(fits(variant, window));
    const Grid grid = cells_of(variant);
    Layout layout = largest_layout(variant, window);
    const Size board = board_size(grid, layout);
    const Size needed = room_needed(grid, layout);

    // Spare rows go first to long messages, which a narrow window breaks into more lines.
    const int spare_rows = std::max(0, window.height - needed.height - (window.width < 60 ? 2 : 1));
    const int gap_below = spare_rows > 0 ? 1 : 0;
    const int top = needed.height - footer_rows - board.height + (spare_rows - gap_below + 1) / 2;

    const int labels = label_columns(grid, layout);
    const int spare_columns = window.width - needed.width;
    const int gap = (layout.ruled ? 1 : 2) + std::min(spare_columns / 10, layout.cell.height + 1);
    const int centred = (window.width - board.width) / 2;
    const int left =
        std::max(labels, std::min(centred, window.width - panel_width - 1 - gap - board.width));

    layout.board = {left, top, board.width, board.height};
    const int panel_left = layout.board.right() + gap;
    layout.panel = {panel_left, top, std::min(panel_width, window.width - panel_left),
                    board.height};
    layout.status_row = layout.board.bottom() + gap_below;
    return layout;
}

}  // namespace tictactoe::ui
