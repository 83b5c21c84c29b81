#pragma once

#include <cstdint>
#include <variant>

#include "tictactoe/square.hpp"

namespace tictactoe {

/// What a player can ask for by one key or one word.
enum class Action : std::uint8_t { Reset, NewMatch, Undo, Redo, ShowBoard, ShowScore, Help, Quit };

/// A key, a click and a typed line all become one of these. A Square is a move.
using Command = std::variant<Square, Action>;

}  // namespace tictactoe
