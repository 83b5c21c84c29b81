#pragma once

#include <algorithm>
#include <chrono>
#include <fstream>
#include <string>
#include <vector>

#include "support/process.hpp"

namespace tictactoe::bench {

using Clock = std::chrono::steady_clock;

inline double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

inline double median(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples.at(samples.size() / 2);
}

/// A number from Linux's /proc/PID/status, such as "VmRSS:".
inline double process_status(const test::Process& process, const std::string& field) {
    std::ifstream status("/proc/" + std::to_string(process.pid()) + "/status");
    for (std::string word; status >> word;)
        if (double value = 0; word == field && status >> value) return value;
    throw std::runtime_error("/proc does not give " + field);
}

}  // namespace tictactoe::bench
