#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tictactoe/player.hpp"

namespace tictactoe {

/// Describes the state of the connection between two terminals, for display to the user.
struct Link {
    /// The state is Waiting until the two terminals have connected for the first time.
    enum class State : std::uint8_t { Waiting, Connected, Disconnected };

    /// Names the event that led to the current state.
    enum class Cause : std::uint8_t {
        Inviting,
        Calling,
        Met,
        Closed,
        Silent,
        Unreachable,
        GuestLeft,
        GuestTalkedNonsense,
        HostLeft,
        HostBrokeRules,
        HostTalkedNonsense,
        Displaced,
        WrongCode,
        WrongVersion,
    };

    Player player;  ///< This is the player at this terminal.
    State state = State::Waiting;
    Cause cause;
    /// This is set once the guest has stopped trying to connect. It is never set on the host.
    bool ended = false;
    /// This is set when an ended link is reported again, to explain why a command was refused.
    bool refused_command = false;
    /// On the host, this lists the shell commands with which a guest can join, the most useful
    /// first.
    std::vector<std::string> invitations;
    /// On the guest, these hold the host's address and the system's reason for a failure to
    /// connect.
    std::string address;
    std::string system_error;
    std::int64_t code_digest = 0;

    bool waiting() const { return state == State::Waiting; }
    bool connected() const { return state == State::Connected; }
    bool failed() const { return ended && cause != Cause::HostLeft; }
};

}  // namespace tictactoe
