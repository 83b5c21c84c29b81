#include "support/os/worker.hpp"

#include <system_error>
#include <utility>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace tictactoe::os {

void Worker::start(Job job) {
#ifdef M_ARENA_MAX
    // glibc reserves 64 MiB of address space for each thread's heap. If a memory limit makes that
    // fail, it tries again on every allocation, so all threads share one heap.
    mallopt(M_ARENA_MAX, 1);
#endif
    cancel();
    shared_->cancelled = shared_->finished = false;
    shared_->error = nullptr;
    busy_ = true;
    const auto work = [shared = shared_, job = std::move(job)] {
        try {
            job(shared->cancelled);
        } catch (...) {
            shared->error = std::current_exception();
        }
        shared->finished = true;
        shared->pipe.notify();
    };
    try {
        thread_ = std::thread(work);
    } catch (const std::system_error&) {
        work();
    }
}

void Worker::start_detached(Job job) {
    start(std::move(job));
    if (thread_.joinable()) thread_.detach();
}

bool Worker::collect() {
    shared_->pipe.drain();
    if (!busy_ || !shared_->finished) return false;
    cancel();  // The job has finished, so this only joins its thread.
    if (shared_->error) std::rethrow_exception(shared_->error);
    return true;
}

void Worker::cancel() {
    shared_->cancelled = true;
    if (thread_.joinable()) thread_.join();
    busy_ = false;
}

}  // namespace tictactoe::os
