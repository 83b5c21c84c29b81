#pragma once

#include <cstdint>
#include <variant>

#include "match/state.hpp"

namespace tictactoe {

/// What a player can ask for by one key or one word.
enum class Action : std::uint8_t {
    Reset,
    NewMatch,
    Undo,
    Redo,
    Tip,
    Coach,
    Review,
    Retry,
    Decline,
    Menu,
    ShowBoard,
    ShowScore,
    Help,
    Quit,
};

/// Undo, as far as this many moves into the game.
struct Rewind {
    std::size_t move_count;

    friend bool operator==(Rewind, Rewind) = default;
};

/// A key, a click, a typed line and the computer's choice all become one of these. A Square is a
/// move, a Hand is a pick in the toss, and a Setup starts a new match.
using Command = std::variant<Square, Hand, Action, Rewind, Setup>;

}  // namespace tictactoe
