#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <vector>

namespace tictactoe::os {

using Clock = std::chrono::steady_clock;
/// Returns the current time. A test passes its own, so that it decides when a time limit runs out.
using TimeSource = std::function<Clock::time_point()>;
using Deadline = std::optional<Clock::time_point>;

/// Collects the descriptors and deadlines that the event loop waits for, and sleeps until one of
/// them is ready.
class Poll {
public:
    void watch_reading(int fd) { watched_.push_back({fd, false}); }
    void watch_writing(int fd) { watched_.push_back({fd, true}); }
    /// Adds a deadline. sleep() returns at the earliest one, and has no timeout if there is none.
    void wake_by(Deadline deadline);

    /// Waits for a descriptor or a deadline. A signal can make it return early.
    void sleep();
    /// Returns whether the descriptor is ready. An error or a hang-up also counts as ready, so that
    /// the next read or write reports it.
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
