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

/// Where to go back to, to try again from the move at this index. That is just before it, unless
/// the computer would then play it anew and so wipe out the game: a person gets to answer it
/// instead.
inline Rewind retry_from(const MatchState& state, std::size_t index) {
    const Player player = mover(state.game, index);
    const PerPlayer<Seat>& seats = state.setup.seats;
    if (seats[player].human() || !seats[opponent(player)].human()) return {index};
    return {index + 1 < state.game.moves().size() || index == 0 ? index + 1 : index - 1};
}

/// A key, a click, a typed line and the computer's choice all become one of these. A Square is a
/// move, a Hand is a pick in the toss, and a Setup starts a new match.
using Command = std::variant<Square, Hand, Action, Rewind, Setup>;

}  // namespace tictactoe
