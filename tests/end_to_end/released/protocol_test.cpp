// These tests replay conversations in protocol 2, using plain sockets as the other terminal. In a
// transcript, the command that starts the program is followed by lines of these kinds, where A is
// the name of a connection:
//
//   A dials          connects to the program, which is the host
//   A accepts        takes a connection from the program, which is the guest
//   A sends LINE     CODE in the line stands for the host's code
//   A hears LINE     this is the next line from the program, ignoring pings
//   A closes
//   A is-closed      the program closes the connection and says no more
//   user types LINE
//   user sees TEXT   the program prints this, after whatever was last seen
//   program exits STATUS

#include <unistd.h>

#include <sstream>

#include "end_to_end/released/transcript.hpp"
#include "helpers/catch.hpp"
#include "helpers/connection.hpp"
#include "helpers/process.hpp"
#include "support/os/socket.hpp"

namespace tictactoe::test {
namespace {

std::string substitute(std::string text, std::string_view name, const std::string& value) {
    const std::size_t start = text.find(name);
    return start == std::string::npos ? text : text.replace(start, name.size(), value);
}

class Conversation {
public:
    /// ADDRESS in the command stands for the place where the test listens.
    explicit Conversation(const std::string& command)
        : program_({.arguments = {"-c", "exec " + substitute(command, "ADDRESS", address())},
                    .program = "/bin/sh"},
                   Process::On::Pipes) {}

    void run_line(const std::string& line) {
        std::istringstream words(line);
        std::string who;
        std::string verb;
        std::string text;
        std::getline(words >> who >> verb >> std::ws, text);

        if (verb == "dials")
            peers_[who] = dial();
        else if (verb == "accepts")
            peers_[who] = accept();
        else if (verb == "sends")
            send(peers_.at(who), substitute(text, "CODE", code_));
        else if (verb == "hears")
            REQUIRE(next_line(peers_.at(who)).value_or("(closed)") == text);
        else if (verb == "closes")
            REQUIRE(peers_.erase(who) == 1);
        else if (verb == "is-closed")
            REQUIRE(next_line(peers_.at(who)).value_or("(closed)") == "(closed)");
        else if (verb == "types")
            program_.send(text + '\n');
        else if (verb == "sees")
            see(text);
        else if (verb == "exits")
            REQUIRE(program_.wait_for_exit().value() == std::stoi(text));
        else
            FAIL("the transcript has an unknown verb");
    }

private:
    struct Peer {
        os::Descriptor socket;
        std::string unread;
    };

    std::string address() const { return "127.0.0.1:" + std::to_string(listener_.port()); }

    void see(const std::string& text) {
        const bool seen = program_.expect(text);
        CAPTURE(program_.out(), program_.err());
        REQUIRE(seen);
    }

    Peer dial() {
        const std::string invitation = "tictactoe join 127.0.0.1:";
        const std::string& out = program_.out();
        REQUIRE(program_.wait_until(
            [&] { return out.find('\n', out.find(invitation)) != std::string::npos; }));
        std::uint16_t port = 0;
        std::istringstream(out.substr(out.find(invitation) + invitation.size())) >> port >> code_;
        std::erase(code_, '-');
        return {.socket = os::Descriptor(dup(Connection(port).fd()))};
    }

    Peer accept() {
        os::Descriptor caller;
        REQUIRE(program_.wait_until([&] {
            caller = listener_.accept().socket;
            return static_cast<bool>(caller);
        }));
        return {.socket = std::move(caller)};
    }

    static void send(const Peer& peer, const std::string& line) {
        REQUIRE(os::send_some(peer.socket.get(), line + '\n') == line.size() + 1);
    }

    /// Waits for a complete line. Returns false if the connection closes first.
    bool wait_for_line(Peer& peer) {
        REQUIRE(program_.wait_until([&] {
            const os::ReadResult read = os::receive_some(peer.socket.get());
            peer.unread += read.bytes;
            return read.closed() || contains(peer.unread, "\n");
        }));
        return contains(peer.unread, "\n");
    }

    std::optional<std::string> next_line(Peer& peer) {
        while (wait_for_line(peer)) {
            std::string line = peer.unread.substr(0, peer.unread.find('\n'));
            peer.unread.erase(0, line.size() + 1);
            if (line != "ping") return line;
        }
        return std::nullopt;
    }

    os::Listener listener_{"127.0.0.1", 0};
    Process program_;
    std::map<std::string, Peer> peers_;
    std::string code_;
};

void replay_conversations(const std::string& transcript) {
    for (const Recording& recording : read_transcript(transcript)) {
        Conversation conversation(recording.command);
        std::string lines_so_far;
        for (const std::string& line : recording.lines) {
            lines_so_far += '\n' + line;
            INFO(recording.command << lines_so_far);
            conversation.run_line(line);
        }
    }
}

TEST_CASE("a host speaks version 2 of the protocol") {
    replay_conversations("as_host.txt");
}

TEST_CASE("a guest speaks version 2 of the protocol") {
    replay_conversations("as_guest.txt");
}

}  // namespace
}  // namespace tictactoe::test
