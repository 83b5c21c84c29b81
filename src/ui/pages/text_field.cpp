#include "ui/pages/text_field.hpp"

#include <algorithm>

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
        static_cast<std::size_t>(std::ranges::count_if(text, starts_character)) >= max_length;
    const bool ends_a_character = !starts_character(*byte) && strings::is_cut_short(text);
    return ends_a_character || (starts_character(*byte) && !full) ? text + *byte : text;
}

}  // namespace tictactoe::ui
