#include "os/poll.hpp"

#include <poll.h>

#include <algorithm>
#include <cerrno>

#include "os/descriptor.hpp"

namespace tictactoe::os {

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
        timeout = std::max(0, static_cast<int>(left.count()));
    }
    if (poll(fds.data(), static_cast<nfds_t>(fds.size()), timeout) < 0 && errno != EINTR)
        fail("cannot wait for input");
    for (std::size_t i = 0; i < fds.size(); ++i) watched_[i].ready = fds[i].revents != 0;
}

bool Poll::ready(int fd) const {
    return std::ranges::any_of(watched_,
                               [fd](const Watch& watch) { return watch.fd == fd && watch.ready; });
}

}  // namespace tictactoe::os
