#include "support/os/child.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <system_error>
#include <vector>

#include "support/os/supervisor.hpp"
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

/// This shell script runs the command $1 in the folder $2. Its variables ask for plain output, and
/// stop Python from buffering when the command pipes its output to another program.
constexpr const char* launch_script = R"([ -z "$2" ] || cd "$2" || exit
unset FORCE_COLOR
export NO_COLOR=1 TERM=dumb PYTHONUNBUFFERED=1
exec /bin/sh -c "$1")";

/// Copies the descriptor to a number of 5 or more, with close-on-exec set. The supervisor is given
/// descriptors 0 to 4, so setting those up cannot overwrite the copy.
Descriptor copy_to_high_fd(const Descriptor& original) {
    Descriptor copy(fcntl(original.get(), F_DUPFD_CLOEXEC, 5));
    if (!copy) fail("cannot start a program");
    return copy;
}

struct Channel {
    Descriptor reader;
    Descriptor writer;
};

Channel open_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail("cannot make a pipe");
    const Descriptor reader(ends[0]);
    const Descriptor writer(ends[1]);
    return {copy_to_high_fd(reader), copy_to_high_fd(writer)};
}

/// Opens a pseudo-terminal for the child's output. C and Python programs flush each line that they
/// write to a terminal, but they write to a pipe only when their buffer is full.
Channel open_pseudo_terminal() {
    const Descriptor reader(posix_openpt(O_RDWR | O_NOCTTY));
    if (!reader || grantpt(reader.get()) != 0 || unlockpt(reader.get()) != 0)
        fail("cannot open a pseudo-terminal");
    const Descriptor writer(open(ptsname(reader.get()), O_RDWR | O_NOCTTY));
    if (!writer) fail("cannot open a pseudo-terminal");
    termios settings{};
    tcgetattr(writer.get(), &settings);
    cfmakeraw(&settings);
    tcsetattr(writer.get(), TCSANOW, &settings);
    return {copy_to_high_fd(reader), copy_to_high_fd(writer)};
}

pid_t start_shell(std::string command, std::string folder,
                  const SupervisorDescriptors& descriptors) {
    std::string shell = "/bin/sh";
    std::string option = "-c";
    std::string script = launch_script;
    const std::array<char*, 7> arguments{shell.data(),   option.data(), script.data(), shell.data(),
                                         command.data(), folder.data(), nullptr};
    return start_supervisor(arguments.data(), descriptors);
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

Child::Child(const std::string& command, const std::string& folder) {
    // The lock is needed because ptsname() is not thread-safe.
    static std::mutex spawn_mutex;
    const std::scoped_lock lock(spawn_mutex);
    Channel input = open_pipe();
    Channel output = open_pseudo_terminal();
    Channel errors = open_pipe();
    Channel stop = open_pipe();
    Channel status = open_pipe();
    supervisor_ = start_shell(command, folder,
                              {input.reader.get(), output.writer.get(), errors.writer.get(),
                               stop.reader.get(), status.writer.get()});
    input_ = make_pollable(std::move(input.writer));
    input_reader_ = std::move(input.reader);
    output_ = make_pollable(std::move(output.reader));
    output_writer_ = std::move(output.writer);
    errors_ = make_pollable(std::move(errors.reader));
    exit_notice_ = make_pollable(std::move(status.reader));
    stop_ = std::move(stop.writer);
}

Child::~Child() {
    stop_ = {};
    while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void Child::send(std::string_view text) const {
    [[maybe_unused]] const auto written = write(input_.get(), text.data(), text.size());
}

bool Child::has_unread_input() const {
    int count = 0;
    return ioctl(input_reader_.get(), FIONREAD, &count) == 0 && count > 0;
}

std::optional<int> Child::exit_status() {
    if (exit_status_) return exit_status_;
    const ReadResult notice = read_some(exit_notice());
    if (notice.closed()) exit_status_ = 128 + SIGKILL;  // The supervisor itself was killed.
    if (int status = 0; notice.bytes.size() == sizeof status) {
        std::memcpy(&status, notice.bytes.data(), sizeof status);
        if (status < 0)
            throw std::system_error(-status, std::generic_category(), "cannot start a process");
        exit_status_ = status;
    }
    return exit_status_;
}

}  // namespace tictactoe::os
