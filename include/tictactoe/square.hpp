#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tictactoe {

/// A place on a board, counted from 0 at the top left. Columns come first, as in "b2".
struct Square {
    int col = 0;
    int row = 0;

    friend bool operator==(Square, Square) = default;
};

/// The square's name: "a1" for {0, 0}. Columns run from a to z; a square without a name gives "?".
std::string to_string(Square square);

/// Reads a name such as "b2" or "B2". Whether a board has that square is for its Rules to say.
std::optional<Square> parse_square(std::string_view name);

}  // namespace tictactoe
