#pragma once

#include <sys/types.h>

#include <chrono>

namespace tictactoe::os {

struct ProcessorTime {
    std::chrono::nanoseconds running{};
    /// This is the time spent ready to run, while other work held the processors.
    std::chrono::nanoseconds waiting{};
};

/// Returns the totals for the living threads in a session. Only Linux reports these times, so both
/// are zero on other systems.
ProcessorTime processor_time_of_session(pid_t session);

}  // namespace tictactoe::os
