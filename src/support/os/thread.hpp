#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <thread>

namespace tictactoe::os {

/// Runs `work` on a new thread. If no thread can be started, it runs `work` before returning, and
/// returns a thread that is not joinable.
std::thread start_thread(const std::function<void()>& work);

/// Returns whether the future has its result, without waiting for it.
template <class T>
bool is_ready(const std::future<T>& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace tictactoe::os
