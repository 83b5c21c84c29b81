#include "support/os/supervisor.hpp"

#include <fcntl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <libproc.h>
#else
#include <dirent.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstring>

#include "support/os/descriptor.hpp"
#include "support/strings/strings.hpp"

// The supervisor is a fork of a program that has threads. Another thread may have held a lock at
// the time of the fork, so the supervisor must not allocate memory or throw.

namespace tictactoe::os {
namespace {

constexpr int stop_pipe = 3;
constexpr int status_pipe = 4;

void close_descriptors_from(int first) {
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;
#endif
    const int limit = std::min(getdtablesize(), 1 << 16);
    for (int fd = first; fd < limit; ++fd) close(fd);
}

#ifdef __APPLE__

/// Kills the other processes in this session, and returns whether there were any. Only a descendant
/// of the supervisor can be in the session that it started.
bool kill_some_descendants() {
    static std::array<pid_t, 100'000> pids;
    const int count = proc_listallpids(pids.data(), static_cast<int>(sizeof pids));
    bool killed = false;
    for (int index = 0; index < count; ++index) {
        const pid_t pid = pids[static_cast<std::size_t>(index)];
        if (pid > 0 && pid != getpid() && getsid(pid) == getpid() && kill(pid, SIGKILL) == 0)
            killed = true;
    }
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    return killed;
}

#else

/// Kills and reaps the process if it is a child of this one, and returns whether it did. The ID of
/// a child is not reused until the child is reaped, so the signal cannot reach another process.
bool kill_if_child(pid_t pid) {
    siginfo_t info{};
    if (pid <= 0 || waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT) != 0)
        return false;
    return kill(pid, SIGKILL) == 0 && waitpid(pid, nullptr, 0) == pid;
}

/// Kills the children of this process, and returns whether there were any. The supervisor adopts
/// their orphans, so the next call kills the next generation.
bool kill_some_descendants() {
    const Descriptor processes(open("/proc", O_RDONLY | O_DIRECTORY));
    std::array<char, 4096> entries{};
    bool killed = false;
    long size = 0;
    while ((size = syscall(SYS_getdents64, processes.get(), entries.data(), entries.size())) > 0) {
        unsigned short length = 0;
        for (const char* entry = entries.data(); entry < entries.data() + size; entry += length) {
            std::memcpy(&length, entry + offsetof(dirent64, d_reclen), sizeof length);
            const auto pid = strings::parse_number<pid_t>(entry + offsetof(dirent64, d_name));
            if (pid && kill_if_child(*pid)) killed = true;
        }
    }
    return killed;
}

#endif

void report_status(int status) {
    [[maybe_unused]] const auto written = write(status_pipe, &status, sizeof status);
}

/// Replaces this process with the program. The program gets a process group of its own, so that a
/// `kill 0` in a script does not reach the supervisor.
[[noreturn]] void become_program(char* const* arguments) {
    setpgid(0, 0);
    close(stop_pipe);
    close(status_pipe);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execv(arguments[0], arguments);
    _exit(127);
}

/// Reaps children as they exit and reports the program's status, until the stop pipe closes.
void reap_until_stopped(pid_t program) {
    sigset_t all_but_sigchld;
    sigfillset(&all_but_sigchld);
    sigdelset(&all_but_sigchld, SIGCHLD);
    while (true) {
        int status = 0;
        for (pid_t pid = 0; (pid = waitpid(-1, &status, WNOHANG)) > 0;)
            if (pid == program)
                report_status(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
        fd_set watched{};
        FD_SET(stop_pipe, &watched);
        if (pselect(stop_pipe + 1, &watched, nullptr, nullptr, nullptr, &all_but_sigchld) >= 0 ||
            errno != EINTR)
            return;
    }
}

[[noreturn]] void supervise(char* const* arguments, const SupervisorDescriptors& descriptors) {
    setsid();
#ifndef __APPLE__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    // With a name of its own, the supervisor survives `killall -9 tictactoe` and can clean up.
    prctl(PR_SET_NAME, "bot-supervisor");
#endif
    int next = 0;
    for (const int fd : descriptors) dup2(fd, next++);
    close_descriptors_from(next);

    // The handler does nothing, but without one SIGCHLD would not interrupt pselect().
    struct sigaction action{};
    action.sa_handler = [](int) {};
    sigaction(SIGCHLD, &action, nullptr);

    const pid_t program = fork();
    if (program == 0) become_program(arguments);
    if (program < 0) report_status(-errno);
    reap_until_stopped(program);
    while (kill_some_descendants()) {
    }
    _exit(0);
}

}  // namespace

pid_t start_supervisor(char* const* arguments, const SupervisorDescriptors& descriptors) {
    // The supervisor starts with every signal blocked, so it never runs the caller's handlers.
    sigset_t all;
    sigset_t previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    const pid_t pid = fork();
    if (pid == 0) supervise(arguments, descriptors);
    const int error = errno;
    pthread_sigmask(SIG_SETMASK, &previous, nullptr);
    errno = error;
    if (pid < 0) fail("cannot start a process");
    return pid;
}

}  // namespace tictactoe::os
