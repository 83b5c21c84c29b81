#include "ui/terminal/text.hpp"

#include <cwchar>

#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::ui {
namespace {

char ascii_for(char32_t code) {
    constexpr std::u32string_view drawn = U"─│┼┬┴├┤┌┐└┘·•…‹›▲▼";
    constexpr std::string_view plain = "-|+++++++++.*~<>^v";
    constexpr std::string_view latin =
        "AAAAAAACEEEEIIIIDNOOOOOxOUUUUY?saaaaaaaceeeeiiiidnooooo?ouuuuy?y";
    if (const std::size_t at = drawn.find(code); at != std::u32string_view::npos) return plain[at];
    return code >= U'À' && code <= U'ÿ' ? latin[code - U'À'] : '?';
}

/// Returns whether this code point joins emoji into one picture. Terminals disagree on the width of
/// a joined picture, but agree on the widths of its parts.
bool joins_emoji(char32_t code) {
    const bool skin_tone = code >= 0x1F3FB && code <= 0x1F3FF;
    return code == 0x200D || code == 0xFE0F || code == 0x20E3 || skin_tone;
}

int code_width(char32_t code) {
    if (code >= 0x300 && code <= 0x36F) return 0;  // The C locale does not know these accents.
    return wcwidth(static_cast<wchar_t>(code));
}

}  // namespace

std::vector<Glyph> glyphs(std::string_view text, bool ascii) {
    std::vector<Glyph> found;
    found.reserve(text.size());
    while (!text.empty()) {
        const strings::Character character = strings::take_character(text);
        const char32_t code = character.code.value_or(U'\0');
        if (joins_emoji(code)) continue;
        const int width = strings::is_control(code) ? -1 : code_width(code);
        if (width == 0) {
            if (!ascii && !found.empty()) found.back().bytes += character.bytes;
        } else if (width < 0 || (ascii && code > '~')) {
            // The replacement is as wide as the original, so text measures the same in ASCII.
            found.insert(found.end(), width == 2 ? 2 : 1, {{ascii_for(code)}, 1});
        } else {
            found.push_back({std::string(character.bytes), width});
        }
    }
    return found;
}

int text_width(std::string_view text) {
    int width = 0;
    for (const Glyph& glyph : glyphs(text, false)) width += glyph.width;
    return width;
}

std::string shorten(std::string_view text, int width) {
    if (text_width(text) <= width) return std::string(text);
    std::string kept;
    for (const Glyph& glyph : glyphs(text, false)) {
        width -= glyph.width;
        if (width < 1) break;
        kept += glyph.bytes;
    }
    return kept + "…";
}

std::vector<std::string> wrap(std::string_view text, int width) {
    std::vector<std::string> lines;
    int room = 0;
    for (const std::string_view word : strings::words(text, " \n")) {
        if (text_width(word) < room) {
            lines.back() += ' ';
            --room;
        } else {
            room = 0;
        }
        for (const Glyph& glyph : glyphs(word, false)) {
            if (glyph.width > room) {
                lines.emplace_back();
                room = width;
            }
            lines.back() += glyph.bytes;
            room -= glyph.width;
        }
    }
    return lines;
}

}  // namespace tictactoe::ui
