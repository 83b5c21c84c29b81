#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text as a terminal lays it out, in columns. Widths are those of the C library's locale.
namespace tictactoe::ui {

/// A character with its combining marks.
struct Glyph {
    std::string bytes;
    int width = 1;
};

/// With `ascii`, lines become - | +, letters lose their accents, and the rest becomes ?.
std::vector<Glyph> glyphs(std::string_view text, bool ascii);
int text_width(std::string_view text);
/// The text, cut with an ellipsis if it is wider than `width`.
std::string shorten(std::string_view text, int width);
/// Breaks at blanks, and inside a word only when that word is wider than a line.
std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace tictactoe::ui
