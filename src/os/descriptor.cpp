#include "os/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace tictactoe::os {

Descriptor::~Descriptor() {
    if (fd_ >= 0) close(fd_);
}

WakePipe::WakePipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail("cannot make a pipe");
    reader_ = Descriptor(ends[0]);
    writer_ = Descriptor(ends[1]);
    for (const int end : ends) make_nonblocking(end);
}

void WakePipe::notify() const {
    const int saved = errno;
    // A full pipe wakes the loop just as well.
    [[maybe_unused]] const auto written = write(writer_.get(), "!", 1);
    errno = saved;
}

void WakePipe::drain() const {
    while (!read_some(fd()).value_or("").empty()) {
    }
}

bool is_terminal(int fd) {
    return isatty(fd) == 1;
}

void make_nonblocking(int fd) {
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
}

std::optional<std::string> read_some(int fd) {
    std::array<char, 4096> buffer{};
    const ssize_t count = read(fd, buffer.data(), buffer.size());
    if (count > 0) return std::string(buffer.data(), static_cast<std::size_t>(count));
    if (count == 0 || errno == EIO) return std::nullopt;  // EIO is a terminal that hung up.
    if (errno == EINTR || errno == EAGAIN) return "";
    fail("cannot read the input");
}

void fail(const std::string& doing) {
    throw std::system_error(errno, std::generic_category(), doing);
}

}  // namespace tictactoe::os
