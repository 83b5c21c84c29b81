#include "support/os/poll.hpp"

#include <poll.h>
#include <sys/select.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdint>

#include "support/os/descriptor.hpp"

namespace tictactoe::os {
namespace {

/// Waits with select(). This is needed on macOS, where poll() reports /dev/tty as invalid.
void select_instead(std::vector<pollfd>& fds, int timeout) {
    fd_set reading{};
    fd_set writing{};
    const int highest = std::ranges::max(fds, {}, &pollfd::fd).fd;
    if (highest >= FD_SETSIZE) return;
    const auto set_for = [&](const pollfd& each) {
        return each.events == POLLOUT ? &writing : &reading;
    };
    for (const pollfd& each : fds) FD_SET(each.fd, set_for(each));
    timeval limit{timeout / 1000, static_cast<suseconds_t>(timeout % 1000) * 1000};
    const int count =
        select(highest + 1, &reading, &writing, nullptr, timeout < 0 ? nullptr : &limit);
    // If select() fails too, the descriptor really is invalid, and the next read reports that.
    if (count < 0 && errno != EINTR) return;
    for (pollfd& each : fds)
        each.revents = count > 0 && FD_ISSET(each.fd, set_for(each)) ? each.events : short{0};
}

}  // namespace

void Poll::wake_by(Deadline deadline) {
    if (deadline && (!deadline_ || *deadline < *deadline_)) deadline_ = deadline;
}

void Poll::sleep() {
    std::vector<pollfd> fds;
    fds.reserve(watched_.size());
    for (const Watch& watch : watched_)
        fds.push_back({watch.fd, static_cast<short>(watch.writing ? POLLOUT : POLLIN), 0});

    int timeout = -1;
    if (deadline_) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(*deadline_ - Clock::now());
        timeout = static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, INT_MAX));
    }
    if (poll(fds.data(), static_cast<nfds_t>(fds.size()), timeout) < 0 && errno != EINTR)
        fail("cannot wait for input");
    if (std::ranges::count(fds, POLLNVAL, &pollfd::revents) > 0) select_instead(fds, timeout);
    for (std::size_t i = 0; i < fds.size(); ++i) watched_[i].ready = fds[i].revents != 0;
}

bool Poll::ready(int fd) const {
    return std::ranges::any_of(watched_,
                               [fd](const Watch& watch) { return watch.fd == fd && watch.ready; });
}

}  // namespace tictactoe::os
