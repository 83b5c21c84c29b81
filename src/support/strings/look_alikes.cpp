#include "support/strings/look_alikes.hpp"

#include <algorithm>
#include <array>

#include "support/strings/utf8.hpp"

namespace tictactoe::strings {
namespace {

struct LookAlikes {
    std::u32string_view characters;
    std::string_view ascii;
};

constexpr auto look_alikes = std::to_array<LookAlikes>({
    {U"×✕✖✗✘❌❎╳☓⨯\u0425\u0445\u03A7", "X"},
    {U"○◯⭕〇⭘\u041E\u043E\u039F\u03BF", "O"},
    {U"·•・∙⬜⬛□▢◻◼◽◾▫▪☐🔲🔳➖", "."},
    {U"…", "..."},
    {U"‐‑–—−", "-"},
    {U"“”‘’'`", "\""},
    {U"│┃║¦", "|"},
    {U"\u00A0\u2002\u2003\u2009\u202F\u3000\f", " "},
    {U"\uFEFF\uFE0E\uFE0F\u200B\u200C\u200D\u200E\u200F\u2060", ""},
});

std::string plain(char32_t code, std::string_view bytes) {
    if (code >= U'！' && code <= U'～') return {static_cast<char>(code - U'！' + U'!')};
    for (const auto& [characters, ascii] : look_alikes)
        if (characters.find(code) != std::u32string_view::npos) return std::string(ascii);
    const bool box_drawing = code >= U'─' && code <= U'╿';
    return std::string(box_drawing ? "+" : bytes);
}

}  // namespace

std::string replace_look_alikes(std::string_view line) {
    if (std::ranges::all_of(line,
                            [](char c) { return c >= ' ' && c <= '~' && c != '\'' && c != '`'; }))
        return std::string(line);
    std::string text;
    while (!line.empty()) {
        const auto [code, bytes] = take_character(line);
        text += plain(code.value_or(0), bytes);
    }
    return text;
}

}  // namespace tictactoe::strings
