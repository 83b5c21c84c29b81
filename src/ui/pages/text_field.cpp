#include "ui/pages/text_field.hpp"

#include <algorithm>
#include <utility>

#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"
#include "ui/terminal/input.hpp"

namespace tictactoe::ui {
namespace {

bool starts_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

}  // namespace

std::string typed_into(std::string text, Input input, std::size_t max_length) {
    if (is(input, Key::Delete)) return "";
    if (is(input, Key::Backspace)) {
        while (!text.empty() && !starts_character(text.back())) text.pop_back();
        if (!text.empty()) text.pop_back();
    }
    const auto* const byte = std::get_if<char>(&input);
    if (!byte) return text;
    const bool full =
        std::cmp_greater_equal(std::ranges::count_if(text, starts_character), max_length);
    const bool ends_a_character = !starts_character(*byte) && strings::is_cut_short(text);
    return ends_a_character || (starts_character(*byte) && !full) ? text + *byte : text;
}

std::string pasted_into(std::string text, std::string_view paste, std::size_t max_length) {
    paste.remove_prefix(std::min(paste.find_first_not_of(" \t\r\n"), paste.size()));
    std::string_view line = strings::trim(paste.substr(0, paste.find_first_of("\r\n")));
    while (!line.empty()) {
        strings::Character next = strings::take_character(line);
        if (next.bytes == "\t") next = {U' ', " "};
        if (!next.code || strings::is_control(*next.code)) continue;
        for (const char byte : next.bytes) text = typed_into(std::move(text), byte, max_length);
    }
    return text;
}

}  // namespace tictactoe::ui
