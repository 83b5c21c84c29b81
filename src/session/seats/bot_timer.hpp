#pragma once

#include "support/os/child.hpp"
#include "support/os/poll.hpp"

namespace tictactoe {

/// Measures a bot's time for one answer. It does not count time in which this program was
/// suspended, or in which the bot was waiting for a processor.
class BotTimer {
public:
    explicit BotTimer(os::Clock::duration limit = {}, os::Clock::time_point now = {});

    /// Returns the time by which expired() must be called again. A later call is taken to mean that
    /// this program was suspended.
    os::Clock::time_point next_check() const;
    /// Returns whether the bot's time had run out at `now`.
    bool expired(const os::Child& bot, os::Clock::time_point now);

private:
    struct Sample {
        os::Clock::time_point taken;
        os::ProcessorTime time;
    };

    os::Clock::duration interval_;
    os::Clock::time_point last_check_;
    os::Clock::time_point deadline_;
    /// The first sample is taken after one interval, so that a quick answer does not pay for it.
    std::optional<Sample> sample_;
    os::Clock::time_point first_sample_due_;
};

}  // namespace tictactoe
