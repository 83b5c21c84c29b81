#include "support/strings/utf8.hpp"

#include <array>
#include <bit>
#include <cassert>

namespace tictactoe::strings {
namespace {

std::optional<char32_t> decode(std::string_view bytes) {
    constexpr std::array<char32_t, 5> least_for_length{0, 0, 0x80, 0x800, 0x10000};
    char32_t code = static_cast<unsigned char>(bytes.front()) & (0x7FU >> bytes.size());
    for (const char c : bytes.substr(1)) {
        const auto byte = static_cast<unsigned char>(c);
        if ((byte & 0xC0U) != 0x80U) return std::nullopt;
        code = code << 6U | (byte & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < least_for_length.at(bytes.size()) || code > 0x10FFFF || surrogate)
        return std::nullopt;
    return code;
}

}  // namespace

Character take_character(std::string_view& text) {
    assert(!text.empty());
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    Character character{std::nullopt, text.substr(0, 1)};
    if (length == 0) {
        character.code = lead;
    } else if (length >= 2 && length <= 4 && length <= text.size()) {
        character.code = decode(text.substr(0, length));
        if (character.code) character.bytes = text.substr(0, length);
    }
    text.remove_prefix(character.bytes.size());
    return character;
}

bool is_cut_short(std::string_view text) {
    for (std::size_t tail = 1; tail <= text.size() && tail < 4; ++tail) {
        const auto length = static_cast<std::size_t>(
            std::countl_one(static_cast<unsigned char>(text[text.size() - tail])));
        if (length != 1) return length > tail;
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

}  // namespace tictactoe::strings
