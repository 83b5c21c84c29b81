#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tictactoe::strings {

/// Lowers ASCII letters only, whatever the locale.
std::string lower(std::string_view text);
std::string capitalised(std::string text);
std::string_view trim(std::string_view text);
bool has_any(std::string_view text, std::string_view characters);
/// The text has no character but these. True for empty text.
bool only(std::string_view text, std::string_view characters);
/// Cuts at each of the `separators`, and keeps the empty pieces.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// Cuts at runs of the `separators`: no piece is empty.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " ");
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
/// "1 mark", "2 marks".
std::string counted(long long count, std::string_view noun);

/// Decimal digits and nothing else, within the range of the type.
template <class Integer = int>
std::optional<Integer> parse_number(std::string_view text) {
    Integer number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    if (error != std::errc{} || stop != end || text.starts_with('-')) return std::nullopt;
    return number;
}

}  // namespace tictactoe::strings
