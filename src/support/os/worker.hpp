#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <thread>

#include "support/os/descriptor.hpp"

namespace tictactoe::os {

/// Runs `work` on a new thread. If no thread can be started, it runs `work` before returning, and
/// returns a thread that is not joinable.
std::thread start_thread(const std::function<void()>& work);

/// Returns whether the future has its result, without waiting for it.
template <class T>
bool is_ready(const std::future<T>& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// Runs one job at a time on a thread, and makes fd() readable when the job has finished.
class Worker {
public:
    /// A job should return soon after `cancelled` becomes true.
    using Job = std::function<void(const std::atomic<bool>& cancelled)>;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { cancel(); }

    int fd() const { return pipe_.fd(); }
    /// Makes fd() readable before the job has finished. The job may call this.
    void notify() const { pipe_.notify(); }
    /// Returns whether a job has been started, and not yet collected or cancelled.
    bool busy() const { return result_.valid(); }

    /// Cancels the current job, if there is one, and starts this one.
    void start(Job job);
    /// Returns true if the job has finished, after which its results are safe to read. Rethrows any
    /// exception that the job threw.
    bool collect();
    /// Asks the job to stop, and waits until it has.
    void cancel();

private:
    WakePipe pipe_;
    std::atomic<bool> cancelled_ = false;
    std::packaged_task<void(const std::atomic<bool>&)> task_;
    std::future<void> result_;
    std::thread thread_;
};

}  // namespace tictactoe::os
