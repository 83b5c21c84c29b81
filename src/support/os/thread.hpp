#pragma once

#include <functional>
#include <thread>

namespace tictactoe::os {

/// Starts the work on a thread. If the system has none to give, the work is done before this
/// returns, and the thread is an empty one.
std::thread start_thread(const std::function<void()>& work);

}  // namespace tictactoe::os
