#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tictactoe {

/// A Square is a place on a board, counted from 0 at the top left. Columns come first, as in "b2".
struct Square {
    int col = 0;
    int row = 0;

    friend bool operator==(Square, Square) = default;
};

/// Returns the square's name, such as "a1" for {0, 0}. Columns run from a to z, and a square
/// outside that range is named "?".
std::string to_string(Square square);

/// Reads a name such as "b2" or "B2". Use Rules::contains() to check that a board has that square.
std::optional<Square> parse_square(std::string_view name);

}  // namespace tictactoe
