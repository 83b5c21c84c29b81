#include "support/os/thread.hpp"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <system_error>

namespace tictactoe::os {

std::thread start_thread(const std::function<void()>& work) {
#ifdef M_ARENA_MAX
    // glibc reserves 64 MiB for each thread's heap, and under a limit retries at each allocation.
    mallopt(M_ARENA_MAX, 1);
#endif
    try {
        return std::thread(work);
    } catch (const std::system_error&) {
        work();
        return {};
    }
}

}  // namespace tictactoe::os
