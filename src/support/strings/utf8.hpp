#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tictactoe::strings {

struct Character {
    std::optional<char32_t> code;  ///< Nothing for a byte that is not UTF-8.
    std::string_view bytes;
};

/// Removes the first character from `text`.
Character take_character(std::string_view& text);

/// The text ends with the first bytes of a character, and lacks the rest.
bool is_cut_short(std::string_view text);

/// True for what moves the cursor, starts an escape sequence or turns the text round.
bool is_control(char32_t code);

/// Safe to show on a terminal: control characters and stray bytes are spelt out, as \n or \x1b.
std::string printable(std::string_view text);

/// Someone's words for an error message: printable, in quotes, and cut short when long.
std::string quote(std::string_view text);

}  // namespace tictactoe::strings
