#pragma once

#include <atomic>
#include <functional>
#include <future>

#include "os/descriptor.hpp"
#include "os/thread.hpp"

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
    bool busy() const { return result_.valid(); }

    void start(Job job) {
        cancel();
        cancelled_ = false;
        task_ = Task(std::move(job));
        result_ = task_.get_future();
        thread_ = start_thread([this] {
            task_(cancelled_);
            pipe_.notify();
        });
    }

    /// The job's result, once it has one. Whatever the job threw is thrown here.
    std::optional<Result> take() {
        pipe_.drain();
        if (!busy() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return std::nullopt;
        if (thread_.joinable()) thread_.join();
        return result_.get();
    }

    /// Stops the job, and drops its result.
    void cancel() {
        cancelled_ = true;
        if (thread_.joinable()) thread_.join();
        result_ = {};
    }

private:
    using Task = std::packaged_task<Result(const std::atomic<bool>&)>;

    WakePipe pipe_;
    Task task_;
    std::atomic<bool> cancelled_ = false;
    std::future<Result> result_;
    std::thread thread_;
};

}  // namespace tictactoe::os
