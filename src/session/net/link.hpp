#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tictactoe/player.hpp"

namespace tictactoe {

/// How things stand between two terminals.
struct Link {
    /// Waiting lasts until the two have first met.
    enum class State : std::uint8_t { Waiting, Connected, Disconnected };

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

    Player player;  ///< Who is at this terminal.
    State state = State::Waiting;
    Cause cause;
    /// The guest has stopped trying. A host never does.
    bool ended = false;
    /// This is set when an ended link is reported again, to explain why a command was refused.
    bool refused_command = false;
    /// On the host, the commands by which a guest can join, the likeliest first.
    std::vector<std::string> invitations;
    /// On the guest, where the host is, and the system's words for why it was unreachable.
    std::string address;
    std::string system_error;

    bool waiting() const { return state == State::Waiting; }
    bool connected() const { return state == State::Connected; }
    bool failed() const { return ended && cause != Cause::HostLeft; }
};

}  // namespace tictactoe
