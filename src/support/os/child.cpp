#include "support/os/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>

#ifdef __APPLE__
extern char** environ;
#endif

namespace tictactoe::os {
namespace {

/// This shell script runs the command. Descriptor 3 is a pipe that closes when the parent process
/// ends, even by SIGKILL, and a background job then kills the whole process group. The script
/// writes the command's exit status to descriptor 4.
constexpr const char* supervisor = R"((read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 4>&- &
{ [ -z "$2" ] || cd "$2"; } && NO_COLOR=1 TERM=dumb /bin/sh -c "$1" 3<&- 4>&-
echo $? >&4)";

/// Moves `fd` to a number of 5 or more, with close-on-exec set. The child is given descriptors 0 to
/// 4, so setting those up cannot overwrite this one.
Descriptor move_to_high_fd(int fd) {
    const Descriptor original(fd);
    Descriptor copy(fcntl(fd, F_DUPFD_CLOEXEC, 5));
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
    return {move_to_high_fd(ends[0]), move_to_high_fd(ends[1])};
}

/// Opens a pseudo-terminal for the child's output. C and Python programs flush each line that they
/// write to a terminal, but they write to a pipe only when their buffer is full.
Channel open_pseudo_terminal() {
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0) return open_pipe();
    Channel channel{move_to_high_fd(master)};
    const int fd = channel.reader.get();
    if (grantpt(fd) != 0 || unlockpt(fd) != 0) return open_pipe();
    channel.writer = move_to_high_fd(open(ptsname(fd), O_RDWR | O_NOCTTY));
    termios settings{};
    tcgetattr(channel.writer.get(), &settings);
    cfmakeraw(&settings);
    tcsetattr(channel.writer.get(), TCSANOW, &settings);
    return channel;
}

/// Starts the command in a new session, so that it cannot use the user's terminal and does not
/// receive Ctrl-C or Ctrl-Z.
pid_t spawn(std::string command, std::string folder, const std::array<int, 5>& descriptors) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (std::size_t fd = 0; fd < descriptors.size(); ++fd)
        posix_spawn_file_actions_adddup2(&actions, descriptors.at(fd), static_cast<int>(fd));
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    std::string shell = "sh";
    std::string option = "-c";
    std::string script = supervisor;
    const std::array<char*, 7> arguments{shell.data(),   option.data(), script.data(), shell.data(),
                                         command.data(), folder.data(), nullptr};
    pid_t pid = 0;
    const int error =
        posix_spawn(&pid, "/bin/sh", &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = error;
    if (error != 0) fail("cannot start /bin/sh");
    return pid;
}

}  // namespace

Child::Child(const std::string& command, const std::string& folder) {
    // Without this lock, a child started by another thread could inherit one of these descriptors
    // before close-on-exec is set on it.
    static std::mutex spawn_mutex;
    const std::scoped_lock lock(spawn_mutex);
    Channel input = open_pipe();
    Channel output = open_pseudo_terminal();
    Channel errors = open_pipe();
    Channel parent_alive = open_pipe();
    Channel status = open_pipe();
    group_ = spawn(command, folder,
                   {input.reader.get(), output.writer.get(), errors.writer.get(),
                    parent_alive.reader.get(), status.writer.get()});
    input_ = make_pollable(std::move(input.writer));
    input_reader_ = std::move(input.reader);
    output_ = make_pollable(std::move(output.reader));
    errors_ = make_pollable(std::move(errors.reader));
    exit_notice_ = make_pollable(std::move(status.reader));
    parent_alive_ = std::move(parent_alive.writer);
}

Child::~Child() {
    kill(-group_, SIGKILL);
    while (waitpid(group_, nullptr, 0) < 0 && errno == EINTR) {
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
    if (notice.closed()) exit_status_ = 128 + SIGKILL;  // The supervisor was killed too.
    if (!notice.bytes.empty()) exit_status_ = std::stoi(notice.bytes);
    return exit_status_;
}

}  // namespace tictactoe::os
