#pragma once

#include <array>
#include <cstdint>

#include "tictactoe/player.hpp"
#include "tictactoe/square.hpp"

namespace tictactoe {

/// A Nine is a set of squares of a 3x3 grid. It has one bit for each square, in reading order.
using Nine = std::uint16_t;

inline constexpr Nine all_nine = 0777;
/// These are the three rows, the three columns and the two diagonals, written in octal.
inline constexpr std::array<Nine, 8> lines_of_three{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr Nine bit_for(std::size_t place) {
    return static_cast<Nine>(1U << place);
}

constexpr std::size_t place_of(Square square) {
    const int place = 3 * square.row + square.col;
    return static_cast<std::size_t>(place);
}

constexpr Square square_at(std::size_t place) {
    return {static_cast<int>(place % 3), static_cast<int>(place / 3)};
}

/// Returns the player's marks on a 3x3 board, or in a game on one.
Nine marks_of(const auto& board, Player player) {
    Nine marks = 0;
    for (std::size_t place = 0; place < 9; ++place)
        if (board.at(square_at(place)) == player) marks |= bit_for(place);
    return marks;
}

/// The kinds are ordered by how many lines pass through the square, from most to fewest.
enum class SquareKind : std::uint8_t { Centre, Corner, Edge };

constexpr SquareKind kind_of(Square square) {
    if (square == Square{1, 1}) return SquareKind::Centre;
    return square.col == 1 || square.row == 1 ? SquareKind::Edge : SquareKind::Corner;
}

/// This table says for every set of squares whether it contains a complete line.
inline constexpr auto sets_with_a_line = [] {
    std::array<bool, all_nine + 1> table{};
    for (std::size_t set = 0; set < table.size(); ++set)
        for (const Nine line : lines_of_three)
            if ((set & line) == line) table.at(set) = true;
    return table;
}();

constexpr bool has_line(Nine set) {
    return sets_with_a_line[set];
}

}  // namespace tictactoe
