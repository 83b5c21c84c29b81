#include "session/net/wire.hpp"

namespace tictactoe::net {

void Wire::receive(std::string_view bytes) {
    for (const char byte : bytes) {
        if (byte != '\n' && partial_line.size() + 1 < longest_line) {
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
