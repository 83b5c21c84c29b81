#pragma once

#include <string>
#include <string_view>

#include "session/match/command.hpp"

// These are the messages of the network protocol, which docs/protocol.md specifies.
namespace tictactoe::net {

inline constexpr int protocol_version = 2;

/// Returns whether the protocol can carry the command: a move, or any SimpleCommand except Redo.
bool is_sendable(const Command& command);

/// The guest sends this first. If the version is not ours, the other fields are left empty.
struct Hello {
    int version = protocol_version;
    std::string code;
    /// The ticket is zero when a guest first joins. On reconnecting, it repeats its Welcome's
    /// ticket.
    std::uint64_t ticket = 0;
    std::string name;

    friend bool operator==(const Hello&, const Hello&) = default;
};

/// The host sends this to accept a guest and to tell it the state of the match.
struct Welcome {
    std::uint64_t ticket = 0;
    /// The guest's own name is not sent, because the guest already knows it.
    Snapshot snapshot;

    friend bool operator==(const Welcome&, const Welcome&) = default;
};

/// The guest asks the host to apply a command to the match as it was at this revision.
struct Ask {
    std::uint64_t revision = 0;
    Command command;

    friend bool operator==(const Ask&, const Ask&) = default;
};

/// The host reports that it has applied this command.
struct Did {
    Player by;
    Command command;

    friend bool operator==(const Did&, const Did&) = default;
};

/// These are the messages that have no fields.
enum class Notice : std::uint8_t {
    Ping,
    Bye,
    Ignored,  ///< The host did not apply the guest's Ask.
    Displaced,
    WrongCode,
    WrongVersion,
    Nonsense,
};

using Message = std::variant<Hello, Welcome, Ask, Did, Notice>;

/// Returns the message as a line of text, without the newline.
std::string to_line(const Message& message);
/// Returns nullopt if the line is not a valid message. A line with an invalid name or an illegal
/// sequence of moves is not valid.
std::optional<Message> parse_message(std::string_view line);

}  // namespace tictactoe::net
