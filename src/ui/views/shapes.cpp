#include "ui/views/shapes.hpp"

#include "ui/views/marks.hpp"

namespace tictactoe::ui {

void draw_grid(Frame& frame, const Layout& layout) {
    const Rect& board = layout.board;
    for (int col = 1; col < layout.cells.cols; ++col)
        frame.fill({layout.cell_at({col, 0}).x - 1, board.y, 1, board.height}, "│", styles::faint);
    for (int row = 1; row < layout.cells.rows; ++row) {
        const int y = layout.cell_at({0, row}).y - 1;
        frame.fill({board.x, y, board.width, 1}, "─", styles::faint);
        for (int col = 1; col < layout.cells.cols; ++col)
            frame.write({layout.cell_at({col, 0}).x - 1, y}, "┼", styles::faint);
    }
}

void draw_box(Frame& frame, Rect box, Style style) {
    const int last = box.bottom() - 1;
    for (const int y : {box.y, last}) frame.fill({box.x, y, box.width, 1}, "─", style);
    for (const int x : {box.x, box.right() - 1}) frame.fill({x, box.y, 1, box.height}, "│", style);
    frame.write({box.x, box.y}, "┌", style);
    frame.write({box.right() - 1, box.y}, "┐", style);
    frame.write({box.x, last}, "└", style);
    frame.write({box.right() - 1, last}, "┘", style);
}

void draw_centred(Frame& frame, Rect cell, const std::vector<std::string>& picture, Style style) {
    Point middle{cell.centre().x, cell.y + (cell.height - static_cast<int>(picture.size())) / 2};
    for (const std::string& line : picture) {
        frame.write_centred(middle, line, style);
        ++middle.y;
    }
}

void draw_mark(Frame& frame, Rect cell, Player player, Style style) {
    // A small picture is unreadable in reverse video, so a letter is used instead.
    const auto picture =
        mark_picture(player, style.reverse && cell.height < 5 ? 1 : cell.height, frame.charset());
    if (picture.size() > 1) style.bold = false;  // Some terminals smear bold blocks.
    if (style.reverse) frame.fill(cell, " ", style);
    draw_centred(frame, cell, picture, style);
}

void draw_beside(Frame& frame, Point middle, std::string_view pair, Style style) {
    frame.write({middle.x - 1, middle.y}, pair.substr(0, 1), style);
    frame.write({middle.x + 1, middle.y}, pair.substr(1), style);
}

}  // namespace tictactoe::ui
