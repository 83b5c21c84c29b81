#include "tictactoe/square.hpp"

#include <charconv>

namespace tictactoe {

std::string to_string(Square square) {
    if (square.col < 0 || square.col > 'z' - 'a' || square.row < 0) return "?";
    return static_cast<char>('a' + square.col) + std::to_string(square.row + 1LL);
}

std::optional<Square> parse_square(std::string_view name) {
    if (name.size() < 2 || name[1] == '0') return std::nullopt;
    const char letter = name.front();
    const bool capital = letter >= 'A' && letter <= 'Z';
    if (!capital && (letter < 'a' || letter > 'z')) return std::nullopt;

    int number = 0;
    const char* const end = name.data() + name.size();
    const auto [stop, error] = std::from_chars(name.data() + 1, end, number);
    if (error != std::errc{} || stop != end || number < 1) return std::nullopt;
    return Square{letter - (capital ? 'A' : 'a'), number - 1};
}

}  // namespace tictactoe
