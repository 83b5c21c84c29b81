#pragma once

#include <csignal>

#include "helpers/temp_folder.hpp"
#include "support/os/poll.hpp"

namespace tictactoe::test {

/// A bot runs these shell commands to say that it will never do anything more.
inline const std::string get_stuck = "echo $$ >stuck; exec sleep 1000";

/// Returns a clock that runs only while a bot in this folder is stuck. Such a bot soon runs out of
/// time, and any other bot never does, however slow the machine is.
inline os::TimeSource clock_for_stuck_bot(const TempFolder& folder) {
    return [file = folder.path() + "/stuck", now = os::Clock::time_point{}]() mutable {
        const std::string pid = contents_of(file);
        if (pid.ends_with('\n') && kill(std::stoi(pid), 0) == 0)
            now += std::chrono::milliseconds(5);
        return now;
    };
}

}  // namespace tictactoe::test
