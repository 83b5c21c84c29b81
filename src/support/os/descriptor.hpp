#pragma once

#include <cstdint>
#include <string>
#include <utility>

namespace tictactoe::os {

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

/// Owns a file descriptor.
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

/// Lets a signal handler or another thread wake the loop.
class WakePipe {
public:
    WakePipe();

    int fd() const { return reader_.get(); }
    /// Safe in a signal handler.
    void notify() const;
    void drain() const;

private:
    Descriptor reader_;
    Descriptor writer_;
};

/// Throws an error that calls the file `shown_as`.
Descriptor open_for_reading(const std::string& path, const std::string& shown_as);

bool is_terminal(int fd);
void make_nonblocking(int fd);
/// Non-blocking, kept from children, and clear of 0, 1 and 2: if one of those is closed, this must
/// not pass for it.
Descriptor make_pollable(Descriptor descriptor);

struct ReadResult {
    enum class Status : std::uint8_t { Data, WouldBlock, Closed };

    Status status;
    std::string bytes;

    bool closed() const { return status == Status::Closed; }
};

/// One read. Throws std::system_error when the descriptor cannot be read.
ReadResult read_some(int fd);

/// As read_some, for standard input that poll found ready. Ctrl-C and Ctrl-Z make a terminal throw
/// its input away, even between the two calls, and a plain read would then wait for another key.
ReadResult read_ready_input();

/// Throws std::system_error for errno.
[[noreturn]] void fail(const std::string& doing);

}  // namespace tictactoe::os
