#pragma once

#include <cstdint>
#include <string>
#include <utility>

namespace tictactoe::os {

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

/// Owns a file descriptor, and closes it in the destructor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int fd) : fd_(fd) {}
    Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    ~Descriptor();

    int get() const { return fd_; }
    explicit operator bool() const { return fd_ >= 0; }

private:
    int fd_ = -1;
};

/// Lets a signal handler or another thread wake the event loop, which polls fd().
class WakePipe {
public:
    WakePipe();

    int fd() const { return reader_.get(); }
    /// Makes fd() readable. It is safe to call this from a signal handler.
    void notify() const;
    void drain() const;

private:
    Descriptor reader_;
    Descriptor writer_;
};

/// Opens a file. If that fails, it throws an error that refers to the file as `shown_as`.
Descriptor open_for_reading(const std::string& path, const std::string& shown_as);

bool is_terminal(int fd);
void make_nonblocking(int fd);
/// Makes the descriptor non-blocking and close-on-exec. It also moves the descriptor above 2, so
/// that it cannot be mistaken for a standard stream that was closed.
Descriptor make_pollable(Descriptor descriptor);

struct ReadResult {
    enum class Status : std::uint8_t { Data, WouldBlock, Closed };

    Status status;
    std::string bytes;

    bool closed() const { return status == Status::Closed; }
};

/// Calls read() once. Throws std::system_error if the descriptor cannot be read.
ReadResult read_some(int fd);

/// Reads standard input without blocking, after poll() has reported it ready. Ctrl-C and Ctrl-Z
/// make a terminal discard its input, so a plain read() could still wait for another key.
ReadResult read_ready_input();

/// Throws a std::system_error for the current errno, with the given message.
[[noreturn]] void fail(const std::string& message);

/// Stops the terminal on standard input from echoing keys for the lifetime of this object.
class QuietTyping {
public:
    QuietTyping();
    QuietTyping(const QuietTyping&) = delete;
    QuietTyping& operator=(const QuietTyping&) = delete;
    ~QuietTyping();

private:
    bool echoed_;
};

}  // namespace tictactoe::os
