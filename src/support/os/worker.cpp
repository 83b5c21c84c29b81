#include "support/os/worker.hpp"

#include <system_error>
#include <utility>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace tictactoe::os {

std::thread start_thread(const std::function<void()>& work) {
#ifdef M_ARENA_MAX
    // glibc reserves 64 MiB of address space for each thread's heap. If a memory limit makes that
    // fail, it tries again on every allocation, so all threads share one heap.
    mallopt(M_ARENA_MAX, 1);
#endif
    try {
        return std::thread(work);
    } catch (const std::system_error&) {
        work();
        return {};
    }
}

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
