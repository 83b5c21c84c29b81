#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// These functions measure and lay out text in terminal columns, using the C library's locale.
namespace tictactoe::ui {

/// A Charset says which characters a terminal can draw, from the most to the fewest. The fonts of
/// the Linux console have line characters, but no half blocks.
enum class Charset : std::uint8_t { Unicode, Console, Ascii };

/// A Glyph is a character together with its combining marks.
struct Glyph {
    std::string bytes;
    int width = 1;
};

/// Splits text into glyphs. If `ascii` is set, line characters become - | +, letters lose their
/// accents, and any other non-ASCII character becomes a question mark.
std::vector<Glyph> glyphs(std::string_view text, bool ascii);
int text_width(std::string_view text);
/// Returns the text, cut short with an ellipsis if it is wider than `width`.
std::string shorten(std::string_view text, int width);
/// Breaks text into lines at spaces. A word is split only if it is wider than a line.
std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace tictactoe::ui
