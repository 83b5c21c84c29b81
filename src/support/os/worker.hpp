#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <thread>

#include "support/os/descriptor.hpp"

namespace tictactoe::os {

/// Runs one job at a time on a thread, and wakes the loop when it is done.
class Worker {
public:
    /// The job is to return soon after the flag is set.
    using Job = std::function<void(const std::atomic<bool>& cancelled)>;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { cancel(); }

    int fd() const { return pipe_.fd(); }
    /// A job has been started, and neither collected nor cancelled.
    bool busy() const { return busy_; }

    void start(Job job);
    /// True if the job has ended, and what it wrote may be read. Whatever it threw is thrown here.
    bool collect();
    /// Returns once the job has stopped.
    void cancel();

private:
    WakePipe pipe_;
    bool busy_ = false;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> ended_ = false;
    std::exception_ptr thrown_;
    std::thread thread_;
};

}  // namespace tictactoe::os
