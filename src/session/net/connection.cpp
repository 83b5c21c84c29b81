#include "session/net/connection.hpp"

namespace tictactoe::net {

void Connection::receive(std::string_view bytes) {
    for (const char byte : bytes) {
        if (byte != '\n' && partial_line.size() + 1 < max_line_length) {
            partial_line += byte;
            continue;
        }
        if (partial_line.ends_with('\r')) partial_line.pop_back();
        const auto message = byte == '\n' ? parse_message(partial_line) : std::nullopt;
        partial_line.clear();
        unread.push_back(message.value_or(Notice::Nonsense));
        if (!message) return;
    }
}

}  // namespace tictactoe::net
