#pragma once

#include <cstdint>
#include <vector>

#include "rules/per_player.hpp"

// What one more mark would make along a single row, column or diagonal.
namespace tictactoe::ai::classic {

/// The names are those of five in a row, and count the new mark. With another run length they
/// mean as many marks short of a win: on 3x3, two in a row is a Four. A shape is open if it can
/// be completed in two ways, and wide if in three or more.
enum class Shape : std::uint8_t {
    Dead,  ///< The player has no room here to win.
    One,
    WideOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
    Distant,  ///< With a longer run, anything short of a Two. It has no worth as yet.
};

/// The cells within reach of one cell along a row, column or diagonal, a bit to each, and that
/// cell in the middle. A cell beyond the edge is marked for both players.
using Window = PerPlayer<std::uint64_t>;

/// The window's middle cell is empty.
PerPlayer<Shape> shapes_in(Window window, int win_length);

/// Where the player would threaten to win after marking the middle cell.
std::uint64_t threats_in(const Window& window, Player player, int win_length);

/// A window of a longer run has too many forms to keep in a table.
inline constexpr int longest_tabled_run = 5;

/// Both players' shapes in every window, by X's bits followed by O's.
const std::vector<PerPlayer<Shape>>& shape_table(int win_length);

}  // namespace tictactoe::ai::classic
