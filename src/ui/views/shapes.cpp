#include "ui/views/shapes.hpp"

#include <algorithm>
#include <cmath>

#include "support/strings/strings.hpp"

namespace tictactoe::ui {
namespace {

/// Returns whether the mark's picture has a dot at (x, y). A character holds two square dots, so
/// the picture is 2 * rows dots high. It is one dot wider, so that it centres in a cell of odd
/// width.
bool has_dot(Player player, int rows, int x, int y) {
    const double across = std::abs(x - rows);
    const double down = std::abs(y + 0.5 - rows);
    if (player == Player::X) return std::abs(across - down) < (rows > 5 ? 2 : 1);
    const auto inside = [&](double half_width, double half_height) {
        return std::hypot(across / half_width, down / half_height) < 1;
    };
    const double hole = rows - std::max(1.0, rows / 4.0);
    return inside(rows + 0.6, rows + 0.1) && !inside(hole, hole);
}

const char* block(bool upper, bool lower) {
    if (upper) return lower ? "█" : "▀";
    return lower ? "▄" : " ";
}

/// Returns a picture of a mark that is two or three rows high.
std::vector<std::string> small_picture(Player player, int rows, Charset charset) {
    using Rows = std::vector<std::string>;
    const bool is_x = player == Player::X;
    if (charset == Charset::Unicode && rows == 3)
        return is_x ? Rows{"▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"} : Rows{"▄▀▀▀▄", "█   █", " ▀▀▀ "};
    if (charset == Charset::Unicode) return is_x ? Rows{"▀▄▄▀", "▄▀▀▄"} : Rows{"▄▀▀▄", "▀▄▄▀"};
    if (rows == 3) return is_x ? Rows{"\\ /", " X ", "/ \\"} : Rows{".-.", "| |", "'-'"};
    return {to_string(player)};  // Two rows of ASCII make a poorer picture than the letter.
}

/// Returns a large picture of a mark, made of this glyph. A small cell gets a lower-case letter.
std::vector<std::string> picture_made_of(const std::string& glyph, Player player, int cell_height) {
    if (cell_height < 5) return {strings::lower(to_string(player))};
    std::vector<std::string> picture;
    for (const std::string& letters : mark_picture(player, cell_height, Charset::Ascii)) {
        std::string& line = picture.emplace_back();
        for (const char letter : letters) line += letter == ' ' ? " " : glyph;
    }
    return picture;
}

void draw_border(Frame& frame, const Layout& layout) {
    const Rect box = layout.board.grown();
    draw_box(frame, box, styles::faint);
    for (int col = 1; col < layout.cells.cols; ++col) {
        const int x = layout.cell_at({col, 0}).x - 1;
        frame.write({x, box.y}, "┬", styles::faint);
        frame.write({x, box.bottom() - 1}, "┴", styles::faint);
    }
    for (int row = 1; row < layout.cells.rows; ++row) {
        const int y = layout.cell_at({0, row}).y - 1;
        frame.write({box.x, y}, "├", styles::faint);
        frame.write({box.right() - 1, y}, "┤", styles::faint);
    }
}

std::string ordinal(int number) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const int units = number % 10;
    const bool is_regular = units > 3 || number % 100 / 10 == 1;
    return std::to_string(number) + endings.at(is_regular ? 0 : static_cast<std::size_t>(units));
}

}  // namespace

std::vector<std::string> mark_picture(Player player, int cell_height, Charset charset) {
    if (cell_height == 1) return {to_string(player)};
    if (cell_height < 5) return small_picture(player, cell_height, charset);
    const int rows = cell_height - (cell_height < 11 ? 2 : 4);
    std::vector<std::string> picture;
    for (int row = 0; row < rows; ++row) {
        std::string& line = picture.emplace_back();
        for (int x = 0; x <= 2 * rows; ++x) {
            const bool upper = has_dot(player, rows, x, 2 * row);
            const bool lower = has_dot(player, rows, x, 2 * row + 1);
            // A letter stands for two dots. It is drawn if the dot farther from the middle is set.
            const bool lettered = (row <= rows / 2 && upper) || (row >= rows / 2 && lower);
            if (charset == Charset::Unicode)
                line += block(upper, lower);
            else if (charset == Charset::Console)
                line += block(lettered, lettered);
            else
                line += lettered ? to_string(player) : " ";
        }
    }
    return picture;
}

std::vector<std::string> faded_picture(Player player, int cell_height, Charset charset) {
    return picture_made_of(charset == Charset::Ascii ? "." : "░", player, cell_height);
}

std::vector<std::string> imagined_picture(Player player, int cell_height) {
    return picture_made_of(":", player, cell_height);
}

BoxLines heavy_lines(Charset charset) {
    if (charset == Charset::Unicode) return {"━", "┃", {"┏", "┓", "┗", "┛"}};
    return {"=", "#", {"#", "#", "#", "#"}};
}

BoxLines dotted_lines(Charset charset) {
    if (charset == Charset::Unicode) return {"╌", "╎"};
    return {".", ":", {".", ".", ":", ":"}};
}

void draw_grid(Frame& frame, const Layout& layout) {
    if (layout.has_border) draw_border(frame, layout);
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

void draw_box(Frame& frame, Rect box, Style style, const BoxLines& lines) {
    const int last = box.bottom() - 1;
    for (const int y : {box.y, last}) frame.fill({box.x, y, box.width, 1}, lines.across, style);
    for (const int x : {box.x, box.right() - 1})
        frame.fill({x, box.y, 1, box.height}, lines.down, style);
    frame.write({box.x, box.y}, lines.corners[0], style);
    frame.write({box.right() - 1, box.y}, lines.corners[1], style);
    frame.write({box.x, last}, lines.corners[2], style);
    frame.write({box.right() - 1, last}, lines.corners[3], style);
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

void draw_highlighted(Frame& frame, Rect cell, Player player) {
    const Style style = styles::of(player);
    // The reverse of a small X of blocks looks like an O, so blocks get a shaded surround instead.
    if (cell.height > 1 && frame.charset() == Charset::Unicode) {
        frame.fill(cell.grown(), "░", {style.ink});
        draw_mark(frame, cell, player, style);
        return;
    }
    if (cell.height == 2) cell = {cell.centre().x - 1, cell.y, 3, 1};  // The mark is only a letter.
    frame.fill(cell, " ", styles::reversed(style));
    draw_centred(frame, cell, mark_picture(player, cell.height, frame.charset()),
                 styles::reversed(style));
}

std::string draw_imagined(Frame& frame, Rect cell, Player player, int number, Style style) {
    if (cell.height >= 5) {
        if (style.reverse) frame.fill(cell, " ", style);
        draw_centred(frame, cell, imagined_picture(player, cell.height), style);
        frame.write_centred({cell.centre().x, cell.bottom() - 1}, ordinal(number), style);
        return ":::";
    }
    const bool is_numbered = cell.width >= 3;
    const std::string text =
        strings::lower(to_string(player)) + (is_numbered ? std::to_string(number) : "");
    frame.write({std::min(cell.centre().x, cell.right() - text_width(text)), cell.centre().y}, text,
                style);
    return is_numbered ? "x1" : "x o";
}

void draw_beside(Frame& frame, Point middle, std::string_view pair, Style style) {
    frame.write({middle.x - 1, middle.y}, pair.substr(0, 1), style);
    frame.write({middle.x + 1, middle.y}, pair.substr(1), style);
}

}  // namespace tictactoe::ui
