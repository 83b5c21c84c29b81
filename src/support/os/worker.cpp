#include "support/os/worker.hpp"

#include <utility>

#include "support/os/thread.hpp"

namespace tictactoe::os {

void Worker::start(Job job) {
    cancel();
    cancelled_ = false;
    task_ = std::packaged_task<void(const std::atomic<bool>&)>(std::move(job));
    result_ = task_.get_future();
    thread_ = start_thread([this] {
        task_(cancelled_);
        pipe_.notify();
    });
}

bool Worker::collect() {
    pipe_.drain();
    if (!busy() || !is_ready(result_)) return false;
    std::future<void> result = std::move(result_);
    cancel();  // The job has finished, so this only joins its thread.
    result.get();
    return true;
}

void Worker::cancel() {
    cancelled_ = true;
    if (thread_.joinable()) thread_.join();
    result_ = {};
    task_ = {};
}

}  // namespace tictactoe::os
