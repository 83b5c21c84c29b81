#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <thread>

#include "os/descriptor.hpp"

namespace tictactoe::os {

/// Runs one job at a time on a thread, and wakes the loop when it is done.
template <class Result>
class Worker {
public:
    /// The job is to return soon after the flag is set.
    using Job = std::function<Result(const std::atomic<bool>& cancelled)>;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { cancel(); }

    int fd() const { return pipe_.fd(); }
    bool busy() const { return thread_.joinable(); }

    void start(Job job) {
        cancel();
        cancelled_ = false;
        std::packaged_task<Result(const std::atomic<bool>&)> task(std::move(job));
        result_ = task.get_future();
        thread_ = std::thread([this, task = std::move(task)]() mutable {
            task(cancelled_);
            pipe_.notify();
        });
    }

    /// The job's result, once it has one. Whatever the job threw is thrown here.
    std::optional<Result> take() {
        pipe_.drain();
        if (!busy() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return std::nullopt;
        thread_.join();
        return result_.get();
    }

    /// Stops the job, and drops its result.
    void cancel() {
        cancelled_ = true;
        if (busy()) thread_.join();
    }

private:
    WakePipe pipe_;
    std::atomic<bool> cancelled_ = false;
    std::future<Result> result_;
    std::thread thread_;
};

}  // namespace tictactoe::os
