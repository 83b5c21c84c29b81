#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tictactoe::strings {

struct Character {
    std::optional<char32_t> code;  ///< This is empty for a byte that is not valid UTF-8.
    std::string_view bytes;
};

bool is_utf8(std::string_view text);

/// Removes the first character, or one invalid byte, from `text` and returns it.
Character take_character(std::string_view& text);

/// Returns whether the text ends in the middle of a multi-byte character.
bool is_cut_short(std::string_view text);

/// Returns whether the character can move the cursor, start an escape sequence or change the
/// direction of the text.
bool is_control(char32_t code);

/// Makes text safe to show on a terminal, by escaping control characters and invalid bytes as \n or
/// \x1b.
std::string printable(std::string_view text);

/// Prepares a user's text for an error message: escapes it, shortens it if it is long, and puts it
/// in double quotes.
std::string quote(std::string_view text);

/// Replaces characters that look like ASCII with that ASCII, such as a cross with X, and removes
/// invisible characters.
std::string replace_look_alikes(std::string_view line);

}  // namespace tictactoe::strings
