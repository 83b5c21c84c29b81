#include "support/os/descriptor.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace tictactoe::os {
namespace {

/// Turns the terminal's echo on or off, and returns whether it was on before.
bool set_echo(bool on) {
    termios settings{};
    if (tcgetattr(standard_input, &settings) != 0) return false;
    const bool was_on = (settings.c_lflag & ECHO) != 0;
    settings.c_lflag = on ? settings.c_lflag | ECHO : settings.c_lflag & ~tcflag_t{ECHO};
    tcsetattr(standard_input, TCSANOW, &settings);
    return was_on;
}

}  // namespace

Descriptor::~Descriptor() {
    if (fd_ >= 0) close(fd_);
}

WakePipe::WakePipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail("cannot make a pipe");
    reader_ = make_pollable(Descriptor(ends[0]));
    writer_ = make_pollable(Descriptor(ends[1]));
}

void WakePipe::notify() const {
    const int saved = errno;
    // The write may fail if the pipe is full, but a full pipe wakes the event loop anyway.
    [[maybe_unused]] const auto written = write(writer_.get(), "!", 1);
    errno = saved;
}

void WakePipe::drain() const {
    while (read_some(fd()).status == ReadResult::Status::Data) {
    }
}

Descriptor open_for_reading(const std::string& path, const std::string& shown_as) {
    Descriptor file(open(path.c_str(), O_RDONLY));
    if (!file) fail("cannot read " + shown_as);
    if (struct stat status{}; fstat(file.get(), &status) == 0 && S_ISDIR(status.st_mode))
        throw std::runtime_error(shown_as + " is a folder. Name a file.");
    return file;
}

bool is_terminal(int fd) {
    return isatty(fd) == 1;
}

void make_nonblocking(int fd) {
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
}

Descriptor make_pollable(Descriptor descriptor) {
    if (descriptor.get() <= standard_error)
        descriptor = Descriptor(fcntl(descriptor.get(), F_DUPFD, standard_error + 1));
    make_nonblocking(descriptor.get());
    fcntl(descriptor.get(), F_SETFD, FD_CLOEXEC);
    return descriptor;
}

ReadResult read_some(int fd) {
    using enum ReadResult::Status;
    std::array<char, 4096> buffer{};
    const ssize_t count = read(fd, buffer.data(), buffer.size());
    if (count > 0) return {Data, std::string(buffer.data(), static_cast<std::size_t>(count))};
    if (count == 0 || errno == EIO) return {Closed};  // EIO means that a terminal hung up.
    if (errno == EINTR || errno == EAGAIN) return {WouldBlock};
    fail("cannot read the input");
}

ReadResult read_ready_input() {
    // The terminal is opened again, because setting O_NONBLOCK on standard input would also affect
    // the shell.
    const bool our_terminal = tcgetpgrp(standard_input) >= 0;
    const Descriptor terminal(our_terminal ? open("/dev/tty", O_RDONLY | O_NONBLOCK) : -1);
    return read_some(terminal ? terminal.get() : standard_input);
}

void fail(const std::string& message) {
    throw std::system_error(errno, std::generic_category(), message);
}

QuietTyping::QuietTyping() : echoed_(set_echo(false)) {}

QuietTyping::~QuietTyping() {
    set_echo(echoed_);
}

}  // namespace tictactoe::os
