#include "support/strings/utf8.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cassert>

namespace tictactoe::strings {
namespace {

constexpr std::size_t longest_character = 4;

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

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

Character take_character(std::string_view& text) {
    assert(!text.empty());
    const std::string_view head = text.substr(0, longest_character);
    Character character{std::nullopt, head.substr(0, 1)};
    if (utf8::find_invalid(head.begin(), head.end()) != head.begin()) {
        std::string_view::iterator end = head.begin();
        character.code = utf8::next(end, head.end());
        character.bytes = {head.begin(), end};
    }
    text.remove_prefix(character.bytes.size());
    return character;
}

bool is_cut_short(std::string_view text) {
    for (std::size_t tail = 1; tail <= text.size() && tail < longest_character; ++tail) {
        const std::string_view rest = text.substr(text.size() - tail);
        try {
            utf8::peek_next(rest.begin(), rest.end());
            return false;
        } catch (const utf8::not_enough_room&) {
            return true;
        } catch (const utf8::exception&) {
            continue;  // No character starts at this byte, but one may start before it.
        }
    }
    return false;
}

bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

std::string printable(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string shown;
    while (!text.empty()) {
        const Character character = take_character(text);
        if (character.code && !is_control(*character.code)) {
            shown += character.bytes;
            continue;
        }
        if (character.code == U'\n') {
            shown += "\\n";
            continue;
        }
        for (const char c : character.bytes) {
            const auto byte = static_cast<unsigned char>(c);
            shown += {'\\', 'x', hex[byte / 16U], hex[byte % 16U]};
        }
    }
    return shown;
}

std::string quote(std::string_view text) {
    constexpr int most_characters = 40;
    std::string_view rest = text;
    for (int taken = 0; taken < most_characters && !rest.empty(); ++taken) take_character(rest);
    text.remove_suffix(rest.size());
    return '"' + printable(text) + (rest.empty() ? "\"" : "...\"");
}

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
