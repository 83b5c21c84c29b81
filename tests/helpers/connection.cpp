#include "helpers/connection.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <list>

#include "support/os/poll.hpp"

namespace tictactoe::test {
namespace {

using namespace std::chrono_literals;

void wait_for(int fd, bool writing) {
    os::Poll poll;
    if (writing)
        poll.watch_writing(fd);
    else
        poll.watch_reading(fd);
    poll.wake_by(os::Clock::now() + 40s);
    poll.sleep();
    if (!poll.ready(fd)) throw std::runtime_error("the connection is stuck");
}

bool pass_on(int from, int to) {
    const os::ReadResult read = os::receive_some(from);
    return !read.closed() && os::send_some(to, read.bytes) == read.bytes.size();
}

}  // namespace

Connection::Connection(std::uint16_t port) {
    os::Dialer dialer("127.0.0.1", port);
    wait_for(dialer.fd(), false);
    socket_ = dialer.take().value();
}

bool Connection::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        wait_for(fd(), true);
        const ssize_t count = ::send(fd(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EAGAIN) return false;
        if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

std::string Connection::read_until(std::string_view text) {
    while (received_.find(text) == std::string::npos) {
        wait_for(fd(), false);
        const os::ReadResult read = os::receive_some(fd());
        if (read.closed()) break;
        received_ += read.bytes;
    }
    return received_;
}

Relay::~Relay() {
    done_ = true;
    thread_.join();
}

void Relay::run(std::uint16_t target) {
    std::list<std::pair<os::Descriptor, Connection>> links;
    for (; !done_; std::this_thread::sleep_for(2ms)) {
        const std::scoped_lock lock(mutex_);
        if (mode_ == Mode::Stalled) continue;
        if (auto caller = listener_.accept(); caller.socket && mode_ == Mode::Open)
            links.emplace_back(std::move(caller.socket), target);
        std::erase_if(links, [&](const auto& link) {
            return mode_ == Mode::Cut || !pass_on(link.first.get(), link.second.fd()) ||
                   !pass_on(link.second.fd(), link.first.get());
        });
    }
}

}  // namespace tictactoe::test
