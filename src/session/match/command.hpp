#pragma once

#include <cstdint>
#include <variant>

#include "session/match/state.hpp"

namespace tictactoe {

/// These commands take no argument. Decline rejects or withdraws a proposal.
enum class SimpleCommand : std::uint8_t { Reset, NewMatch, Undo, Redo, Decline };

/// Across two terminals, undo, reset and new match need both players: one proposes the command, and
/// the other agrees.
enum class Terminals : std::uint8_t { One, Two };

struct Proposal {
    Player by;
    SimpleCommand command;

    friend bool operator==(Proposal, Proposal) = default;
};

/// Takes moves back until only this many remain.
struct Rewind {
    std::size_t move_count;

    friend bool operator==(Rewind, Rewind) = default;
};

/// Holds everything that a guest needs in order to go on with the host's match.
struct Snapshot {
    MatchState now;
    /// This is the state just before the board was last cleared, which undo can restore.
    std::optional<MatchState> before;

    void set_name(Player player, const std::string& name);

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

/// A Command is any change to a match, whether it comes from the user, the computer or the other
/// terminal. A Square is a move, a Hand is a pick in the toss, a Setup changes the settings, and a
/// Snapshot brings two terminals into step.
using Command = std::variant<Square, Hand, SimpleCommand, Rewind, Setup, Snapshot>;

/// Pairs a command with the player who gave it.
struct PlayerCommand {
    Player by;
    Command command;
};

/// Returns the Rewind that lets the user retry the move at this index. Returns nullopt if the
/// computer made that move and no person has moved yet.
std::optional<Rewind> retry_from(const MatchState& state, std::size_t index);

}  // namespace tictactoe
