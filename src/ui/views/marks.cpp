#include "ui/views/marks.hpp"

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

}  // namespace tictactoe::ui
