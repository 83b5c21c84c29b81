#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "support/os/socket.hpp"

namespace tictactoe::test {

/// Holds a raw TCP connection over the loopback interface.
class Connection {
public:
    explicit Connection(std::uint16_t port);

    int fd() const { return socket_.get(); }
    /// Sends the bytes. Returns false if the peer closes the connection before all are sent.
    bool send(std::string_view bytes) const;
    /// Reads until the text arrives or the connection closes, and returns everything received.
    std::string read_until(std::string_view text);
    std::string read_to_end() { return read_until("no such text"); }

private:
    os::Descriptor socket_;
    std::string received_;
};

/// Forwards bytes between its own loopback port and another one, so that a test can interrupt the
/// connection.
class Relay {
public:
    enum class Mode : std::uint8_t { Open, Stalled, Cut };

    explicit Relay(std::uint16_t target) : thread_([this, target] { run(target); }) {}
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

    std::string address() const { return "127.0.0.1:" + std::to_string(listener_.port()); }
    /// Changes the mode. No byte is forwarded in the old mode once this has returned.
    void set(Mode mode) {
        const std::scoped_lock lock(mutex_);
        mode_ = mode;
    }

private:
    void run(std::uint16_t target);

    os::Listener listener_{"127.0.0.1", 0};
    std::mutex mutex_;
    Mode mode_ = Mode::Open;
    std::atomic<bool> done_ = false;
    std::thread thread_;
};

}  // namespace tictactoe::test
