#pragma once

#include <cstdint>
#include <variant>

#include "session/match/state.hpp"

namespace tictactoe {

/// The changes to a match that take one key or one word. Decline ends a proposal.
enum class SimpleCommand : std::uint8_t { Reset, NewMatch, Undo, Redo, Decline };

/// Undo, as far as this many moves into the game.
struct Rewind {
    std::size_t move_count;

    friend bool operator==(Rewind, Rewind) = default;
};

/// All that is needed to take up a match that was being played elsewhere.
struct Snapshot {
    MatchState now;
    /// Before the board was last cleared.
    std::optional<MatchState> before;

    void name(Player player, const std::string& name);

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

/// Whatever changes a match, from a key, a typed line, the computer or the other terminal. A Square
/// is a move, a Hand is a pick in the toss, and a Setup changes the settings.
using Command = std::variant<Square, Hand, SimpleCommand, Rewind, Setup, Snapshot>;

/// Pairs a command with the player who gave it.
struct PlayerCommand {
    Player by;
    Command command;
};

/// Where to go back to, to try again from the move at this index. Nothing if a person has no
/// earlier chance to go back to.
std::optional<Rewind> retry_from(const MatchState& state, std::size_t index);

/// What a player can ask about the game.
enum class Question : std::uint8_t { Tip, Coach, Review, Retry };

}  // namespace tictactoe
