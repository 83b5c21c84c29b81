#pragma once

#include <algorithm>
#include <chrono>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "helpers/process.hpp"

namespace tictactoe::bench {

using Clock = std::chrono::steady_clock;

inline double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

inline double median(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples.at(samples.size() / 2);
}

/// Returns a number from Linux's /proc/PID/status, such as the one after "VmRSS:".
inline double process_status(const test::Process& process, const std::string& field) {
    std::ifstream status("/proc/" + std::to_string(process.pid()) + "/status");
    for (std::string word; status >> word;)
        if (double value = 0; word == field && status >> value) return value;
    throw std::runtime_error("/proc does not give " + field);
}

/// Returns the peak memory use of a process. It must still be running, so leave its input open.
inline double peak_kilobytes(const test::Process& process) {
    return process_status(process, "VmHWM:");
}

/// Reads until the process has printed this many lines in all.
inline void wait_for_lines(test::Process& process, std::ptrdiff_t count) {
    std::ptrdiff_t lines = std::ranges::count(process.out(), '\n');
    while (lines < count) {
        const std::size_t counted = process.out().size();
        if (!process.read(std::chrono::minutes(30)))
            throw std::runtime_error("the output stopped short: " + process.err());
        lines += std::ranges::count(process.out().substr(counted), '\n');
    }
}

}  // namespace tictactoe::bench
