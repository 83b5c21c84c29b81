#include "support/os/thread.hpp"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <system_error>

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

}  // namespace tictactoe::os
