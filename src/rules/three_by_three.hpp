#pragma once

#include <array>
#include <cstdint>

#include "tictactoe/square.hpp"

namespace tictactoe {

/// A set of the squares of a 3x3 grid, a bit to each in reading order.
using Nine = std::uint16_t;

inline constexpr Nine all_nine = 0777;
/// The rows, the columns and the diagonals.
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

/// From the one that lies in most lines down.
enum class SquareKind : std::uint8_t { Centre, Corner, Edge };

constexpr SquareKind kind_of(Square square) {
    if (square == Square{1, 1}) return SquareKind::Centre;
    return square.col == 1 || square.row == 1 ? SquareKind::Edge : SquareKind::Corner;
}

/// For each set, all the squares of the lines that it fills.
inline constexpr auto filled_lines = [] {
    std::array<Nine, all_nine + 1> table{};
    for (std::size_t set = 0; set < table.size(); ++set)
        for (const Nine line : lines_of_three)
            if ((set & line) == line) table.at(set) |= line;
    return table;
}();

constexpr bool has_line(Nine set) {
    return filled_lines[set] != 0;
}

}  // namespace tictactoe
