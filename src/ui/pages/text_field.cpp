#include "ui/pages/text_field.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"
#include "ui/terminal/input.hpp"
#include "ui/terminal/text.hpp"

namespace tictactoe::ui {
namespace {

bool starts_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

constexpr std::size_t longest_command = 200;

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

std::optional<std::string> Prompt::handle(Input input) {
    assert(is_open());
    if (is(input, Key::Enter)) return std::exchange(text_, std::nullopt);
    if (is(input, Key::Escape) || (is(input, Key::Backspace) && text_->empty()))
        text_.reset();
    else
        text_ = typed_into(*text_, input, longest_command);
    return std::nullopt;
}

void Prompt::paste(std::string_view text) {
    if (text_) text_ = pasted_into(*text_, text, longest_command);
}

void Prompt::draw(Frame& frame) const {
    if (!text_) return;
    const int width = frame.size().width;
    const int row = frame.size().height - 1;
    frame.clear({0, row, width, 1});
    // Text that is too long starts left of the window, so that its end stays in view.
    const int left = std::min(0, width - text_width(*text_) - 2);
    frame.cursor = {frame.write({left, row}, ":" + *text_), row};
    frame.write(frame.cursor, " ", styles::reversed(styles::plain));
}

}  // namespace tictactoe::ui
