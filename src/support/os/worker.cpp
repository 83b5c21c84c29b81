#include "support/os/worker.hpp"

#include "support/os/thread.hpp"

namespace tictactoe::os {

void Worker::start(Job job) {
    cancel();
    busy_ = true;
    cancelled_ = false;
    ended_ = false;
    thrown_ = nullptr;
    thread_ = start_thread([this, job = std::move(job)] {
        try {
            job(cancelled_);
        } catch (...) {
            thrown_ = std::current_exception();
        }
        ended_ = true;
        pipe_.notify();
    });
}

bool Worker::collect() {
    pipe_.drain();
    if (!busy_ || !ended_) return false;
    cancel();  // All that is left of the job is its thread.
    if (thrown_) std::rethrow_exception(thrown_);
    return true;
}

void Worker::cancel() {
    cancelled_ = true;
    if (thread_.joinable()) thread_.join();
    busy_ = false;
}

}  // namespace tictactoe::os
