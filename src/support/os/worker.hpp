#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <thread>

#include "support/os/descriptor.hpp"

namespace tictactoe::os {

/// Runs one job at a time on a thread, and makes fd() readable when the job has finished.
class Worker {
public:
    /// A job should return soon after `cancelled` becomes true.
    using Job = std::function<void(const std::atomic<bool>& cancelled)>;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { cancel(); }

    int fd() const { return shared_->pipe.fd(); }
    /// Makes fd() readable before the job has finished. The job may call this.
    void notify() const { shared_->pipe.notify(); }
    /// Returns whether a job has been started, and not yet collected or cancelled.
    bool busy() const { return busy_; }

    /// Cancels the current job, if there is one, and starts this one. If no thread can be started,
    /// it runs the job before returning.
    void start(Job job);
    /// Starts a job that nothing will wait for, so it must own all that it uses. The worker must
    /// not be given another.
    void start_detached(Job job);
    /// Returns true if the job has finished, after which its results are safe to read. Rethrows any
    /// exception that the job threw.
    bool collect();
    /// Asks the job to stop, and waits until it has.
    void cancel();

private:
    /// A detached thread keeps this alive after the worker has gone.
    struct Shared {
        WakePipe pipe;
        std::atomic<bool> cancelled = false;
        std::atomic<bool> finished = false;
        std::exception_ptr error;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    std::thread thread_;
    bool busy_ = false;
};

}  // namespace tictactoe::os
