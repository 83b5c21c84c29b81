#pragma once

#include <cstdint>
#include <vector>

#include "rules/per_player.hpp"

// A shape describes what one more mark would make along a single row, column or diagonal.
namespace tictactoe::ai::classic {

/// The names come from five in a row (gomoku), and include the new mark. With another win length, a
/// name means the same distance from a win: on 3x3, two in a row is a Four. A shape is open if it
/// can be completed in two ways, and wide if it can be completed in three or more.
enum class Shape : std::uint8_t {
    Dead,  ///< The player has no room here to win.
    One,
    WideOne,
    Two,  ///< With a win length above five, this is also any weaker line that has been started.
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
};

/// A Window holds each player's marks around one cell along a row, column or diagonal. It has one
/// bit for each cell, and that cell is in the middle. A cell beyond the edge is set for both
/// players.
using Window = PerPlayer<std::uint64_t>;

/// Returns the shape that each player would make by marking the middle cell, which must be empty.
PerPlayer<Shape> shapes_in(Window window, int win_length);

/// Returns the bits of the window where the player could win after marking the middle cell.
std::uint64_t threats_in(const Window& window, Player player, int win_length);

/// With a longer win length, there are too many possible windows for a lookup table.
inline constexpr int max_tabled_win_length = 5;

/// Returns a lookup table of both players' shapes in every window. The index is X's bits followed
/// by O's.
const std::vector<PerPlayer<Shape>>& shape_table(int win_length);

}  // namespace tictactoe::ai::classic
