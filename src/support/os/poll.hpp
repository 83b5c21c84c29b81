#pragma once

#include <chrono>
#include <optional>
#include <vector>

namespace tictactoe::os {

using Clock = std::chrono::steady_clock;
using Deadline = std::optional<Clock::time_point>;

/// Gathers what the loop waits for, and sleeps until any of it happens.
class Poll {
public:
    void watch_reading(int fd) { watched_.push_back({fd, false}); }
    void watch_writing(int fd) { watched_.push_back({fd, true}); }
    /// The earliest deadline counts. With none, the loop never wakes by itself.
    void wake_by(Deadline deadline);

    /// May also return early, for a signal.
    void sleep();
    /// True too after an error or a hang-up, which the next read or write reports.
    bool ready(int fd) const;

private:
    struct Watch {
        int fd;
        bool writing;
        bool ready = false;
    };

    std::vector<Watch> watched_;
    Deadline deadline_;
};

}  // namespace tictactoe::os
