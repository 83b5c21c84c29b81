#pragma once

#include <chrono>
#include <deque>

#include "session/net/message.hpp"

namespace tictactoe::net {

using Time = std::chrono::steady_clock::time_point;

/// Buffers what one connection has received and what it has yet to send.
struct Connection {
    /// This length includes the newline.
    static constexpr std::size_t max_line_length = 4096;
    /// If more bytes than this are waiting to be sent, the other end has stopped reading.
    static constexpr std::size_t max_unsent = 16 * max_line_length;

    /// Parses each line that these bytes complete, and appends the message to `unread`. At the
    /// first invalid line, it appends Notice::Nonsense and discards the remaining bytes.
    void receive(std::string_view bytes);
    void send(const Message& message) { unsent += to_line(message) + '\n'; }

    Time expires;
    std::string partial_line;
    std::deque<Message> unread;
    std::string unsent;
    /// This is set if the other end closed the connection right after sending the unread messages.
    bool closed_by_remote = false;
    /// This is set when the socket should be closed, after one last attempt to send.
    bool closing = false;
};

}  // namespace tictactoe::net
