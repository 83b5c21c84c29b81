#pragma once

#include <string>
#include <vector>

#include "net/table.hpp"

namespace tictactoe::net {

/// How things stand between two terminals, for a face of the game to show.
struct Link {
    /// Waiting lasts until the two have first met.
    enum class State : std::uint8_t { Waiting, Connected, Disconnected };
    /// Why a guest has stopped trying. A host never does.
    enum class End : std::uint8_t { HostLeft, Failed };

    Player player;  ///< Who is at this terminal.
    State state = State::Waiting;
    /// The latest news, to follow "Connected: " or the like.
    std::string news;
    /// The commands by which a guest can join, the likeliest first.
    std::vector<std::string> invitations;
    std::optional<End> end;
    std::optional<Proposal> proposal;

    bool connected() const { return state == State::Connected; }
    bool must_answer() const { return proposal && proposal->by != player; }
};

inline std::string to_string(Link::State state) {
    if (state == Link::State::Waiting) return "Waiting";
    return state == Link::State::Connected ? "Connected" : "Disconnected";
}

}  // namespace tictactoe::net
