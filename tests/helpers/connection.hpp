#pragma once

#include <atomic>
#include <thread>

#include "support/os/socket.hpp"

namespace tictactoe::test {

/// A bare TCP connection on loopback.
class Connection {
public:
    explicit Connection(std::uint16_t port);

    int fd() const { return socket_.get(); }
    /// False if the other end closes before it has taken everything.
    bool send(std::string_view bytes) const;
    /// All that has come, once it includes the text or the connection has closed.
    std::string read_until(std::string_view text);
    std::string read_to_end() { return read_until("no such text"); }

private:
    os::Descriptor socket_;
    std::string received_;
};

/// Passes bytes between a port of its own and another, on loopback, for as long as it is told to.
class Relay {
public:
    enum class Mode : std::uint8_t { Open, Stalled, Cut };

    explicit Relay(std::uint16_t target) : thread_([this, target] { run(target); }) {}
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

    std::string address() const { return "127.0.0.1:" + std::to_string(listener_.port()); }
    void set(Mode mode) { mode_ = mode; }

private:
    void run(std::uint16_t target);

    os::Listener listener_{"127.0.0.1", 0};
    std::atomic<Mode> mode_ = Mode::Open;
    std::atomic<bool> done_ = false;
    std::thread thread_;
};

}  // namespace tictactoe::test
