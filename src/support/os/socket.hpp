#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "support/os/worker.hpp"

// This file wraps TCP sockets. All of them are non-blocking and have TCP_NODELAY set.
namespace tictactoe::os {

struct AcceptResult {
    enum class Status : std::uint8_t { Accepted, NobodyWaiting, Failed };

    Status status;
    Descriptor socket;
};

/// Reports that a port is taken, or is reserved for the system.
struct PortUnavailable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Listener {
public:
    /// Starts listening. An empty host means every interface, and port 0 means any free port.
    /// Throws PortUnavailable, or else std::runtime_error, with the cause of a failure.
    Listener(const std::string& host, std::uint16_t port);

    int fd() const { return socket_.get(); }
    std::uint16_t port() const;
    /// Returns the addresses at which the listener can be reached, with IPv4 addresses first.
    std::vector<std::string> hosts() const;
    AcceptResult accept() const;

private:
    Descriptor socket_;
};

/// Makes one attempt to connect. A name lookup cannot be cancelled, so the attempt runs on a
/// detached thread.
class Dialer {
public:
    Dialer(const std::string& host, std::uint16_t port);

    /// Returns a descriptor that becomes readable when the attempt has ended.
    int fd() const { return worker_.fd(); }
    /// Returns the connection, or nothing if the attempt is still running. Throws
    /// std::runtime_error if it failed. Do not call this again after it has returned a connection
    /// or thrown.
    std::optional<Descriptor> take();

private:
    /// The attempt shares this, because it may outlive the Dialer.
    std::shared_ptr<Descriptor> socket_ = std::make_shared<Descriptor>();
    Worker worker_;
};

/// Reads like read_some(), but reports a failed connection as closed.
ReadResult receive_some(int socket);
/// Sends what it can, and returns how many bytes the caller should remove from its buffer. After an
/// error it discards all the bytes, and leaves receive_some() to report the failure, because the
/// peer's last message may still be unread.
std::size_t send_some(int socket, std::string_view bytes);

}  // namespace tictactoe::os
