#include "net/wire.hpp"

namespace tictactoe::net {

std::vector<std::optional<Message>> Wire::receive(std::string_view bytes) {
    std::vector<std::optional<Message>> messages;
    for (const char byte : bytes) {
        if (byte != '\n' && partial_line.size() + 1 < longest_line) {
            partial_line += byte;
            continue;
        }
        if (partial_line.ends_with('\r')) partial_line.pop_back();
        messages.push_back(byte == '\n' ? parse_message(partial_line) : std::nullopt);
        partial_line.clear();
        if (!messages.back()) break;
    }
    return messages;
}

}  // namespace tictactoe::net
