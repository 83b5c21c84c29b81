#pragma once

#include <chrono>
#include <deque>

#include "session/net/message.hpp"

namespace tictactoe::net {

using Time = std::chrono::steady_clock::time_point;

/// One connection's bytes in both directions, in bounded memory.
struct Wire {
    /// With its line end.
    static constexpr std::size_t longest_line = 4096;
    /// More than this is waiting only if the other side has stopped reading.
    static constexpr std::size_t most_unsent = 16 * longest_line;

    /// Adds the messages that these bytes complete to `unread`. It stops at the first nonsense.
    void receive(std::string_view bytes);
    void send(const Message& message) { unsent += to_line(message) + '\n'; }

    Time expires;
    std::string partial_line;
    std::deque<Message> unread;
    std::string unsent;
    /// The other end closed right behind what is unread.
    bool abandoned = false;
    /// The connection is to be closed, after one more try at sending.
    bool finished = false;
};

}  // namespace tictactoe::net
