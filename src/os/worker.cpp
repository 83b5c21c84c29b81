#include "os/worker.hpp"

#include "os/thread.hpp"

namespace tictactoe::os {

void Worker::start(Job job) {
    cancel();
    cancelled_ = false;
    task_ = decltype(task_)(std::move(job));
    done_ = task_.get_future();
    thread_ = start_thread([this] {
        task_(cancelled_);
        pipe_.notify();
    });
}

bool Worker::collect() {
    pipe_.drain();
    if (!busy() || done_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return false;
    if (thread_.joinable()) thread_.join();
    done_.get();
    return true;
}

void Worker::cancel() {
    cancelled_ = true;
    if (thread_.joinable()) thread_.join();
    done_ = {};
}

}  // namespace tictactoe::os
