#include "support/os/processor_time.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <vector>

#include "support/strings/strings.hpp"

namespace tictactoe::os {
namespace {

/// Lists a folder, and stops without an error if it vanishes, as folders in /proc do at any time.
std::vector<std::filesystem::path> list_proc_folder(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        paths.push_back(entry->path());
    return paths;
}

}  // namespace

ProcessorTime processor_time_of_session(pid_t session) {
    ProcessorTime total;
    for (const auto& process : list_proc_folder("/proc")) {
        const auto pid = strings::parse_number<pid_t>(process.filename().string());
        if (!pid || getsid(*pid) != session) continue;
        for (const auto& thread : list_proc_folder(process / "task")) {
            long long running = 0;
            long long waiting = 0;
            std::ifstream(thread / "schedstat") >> running >> waiting;
            total.running += std::chrono::nanoseconds(running);
            total.waiting += std::chrono::nanoseconds(waiting);
        }
    }
    return total;
}

}  // namespace tictactoe::os
