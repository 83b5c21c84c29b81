#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/os/descriptor.hpp"

// TCP. No socket made here blocks, or holds back a short message.
namespace tictactoe::os {

struct AcceptResult {
    enum class Status : std::uint8_t { Accepted, NobodyWaiting, Failed };

    Status status;
    Descriptor socket;
};

class Listener {
public:
    /// An empty host stands for every interface, and port 0 for a free one. Throws
    /// std::runtime_error with the cause.
    Listener(const std::string& host, std::uint16_t port);

    int fd() const { return socket_.get(); }
    std::uint16_t port() const;
    /// The local addresses at which it can be reached, those most useful to others first.
    std::vector<std::string> hosts() const;
    AcceptResult accept() const;

private:
    Descriptor socket_;
};

/// One try at connecting. A name lookup cannot be cancelled, so it runs on a thread that is not
/// waited for.
class Dialer {
public:
    Dialer(const std::string& host, std::uint16_t port);

    /// Ready to read once the try is over.
    int fd() const { return attempt_->pipe.fd(); }
    /// The connection, once there is one. Throws std::runtime_error with the cause of a failure.
    std::optional<Descriptor> take();

private:
    /// Shared with the thread, which may outlive the Dialer.
    struct Attempt {
        WakePipe pipe;
        std::atomic<bool> ended = false;
        Descriptor socket;
        std::exception_ptr thrown;
    };

    std::shared_ptr<Attempt> attempt_ = std::make_shared<Attempt>();
};

/// As read_some, but a connection that has failed counts as closed.
ReadResult receive_some(int socket);
/// Gives how many bytes are dealt with. A failure is left for receive_some() to report, since the
/// other side's last words may still be unread.
std::size_t send_some(int socket, std::string_view bytes);

}  // namespace tictactoe::os
