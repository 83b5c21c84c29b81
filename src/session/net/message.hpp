#pragma once

#include <string>
#include <string_view>

#include "session/match/command.hpp"

// The lines that cross the wire, as docs/protocol.md lays them down.
namespace tictactoe::net {

inline constexpr int protocol_version = 2;

/// Whether a command can cross the wire: a move, or an edit other than redo.
bool is_act(const Command& command);

/// The guest's first line. In a version that is not spoken, only `version` is read.
struct Hello {
    int version = protocol_version;
    std::string code;
    /// Zero for a guest that has just been started; for one that is retrying, its Welcome's.
    std::uint64_t ticket = 0;
    std::string name;

    friend bool operator==(const Hello&, const Hello&) = default;
};

struct Welcome {
    std::uint64_t ticket = 0;
    Snapshot snapshot;  ///< Without the guest's own name.

    friend bool operator==(const Welcome&, const Welcome&) = default;
};

/// The guest would like to act on the board that it saw at this revision.
struct Ask {
    std::uint64_t revision = 0;
    Command act;

    friend bool operator==(const Ask&, const Ask&) = default;
};

/// The host has applied this act.
struct Did {
    Player by;
    Command act;

    friend bool operator==(const Did&, const Did&) = default;
};

enum class Notice : std::uint8_t {
    Ping,
    Bye,
    Ignored,  ///< The answer to an Ask that was not applied.
    Displaced,
    WrongCode,
    WrongVersion,
    Nonsense,
};

using Message = std::variant<Hello, Welcome, Ask, Did, Notice>;

/// Without its line end.
std::string to_line(const Message& message);
/// Nothing for nonsense, which includes an unfit name and a game that could not have been played.
std::optional<Message> parse_message(std::string_view line);

}  // namespace tictactoe::net
