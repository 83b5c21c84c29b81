#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tictactoe::strings {

/// Converts ASCII letters to lower case, whatever the locale, and leaves other bytes alone.
std::string lower(std::string_view text);
std::string capitalised(std::string text);
std::string_view trim(std::string_view text);
bool has_any(std::string_view text, std::string_view characters);
/// Returns whether every character of the text is one of `characters`.
bool only(std::string_view text, std::string_view characters);
/// Splits the text at each of the `separators`, and keeps the empty pieces.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// Splits the text at each of the `separators`, and drops the empty pieces.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " ");
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
/// Returns the number with enough spaces before it to fill this width.
std::string right_aligned(std::size_t number, std::size_t width);
/// Returns a count with its noun, such as "1 mark" or "2 marks".
std::string counted(long long count, std::string_view noun);
/// Returns the FNV-1a hash. Unlike std::hash, it is the same in every build, so it can be stored.
std::uint64_t stable_hash(std::string_view text);

/// Parses a decimal number. Returns nothing if the text has anything but digits, or if the number
/// does not fit in the type.
template <class Integer = int>
std::optional<Integer> parse_number(std::string_view text) {
    Integer number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    if (error != std::errc{} || stop != end || text.starts_with('-')) return std::nullopt;
    return number;
}

}  // namespace tictactoe::strings
