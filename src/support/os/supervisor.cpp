#include "support/os/supervisor.hpp"

#include <fcntl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <dirent.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#elif defined(__FreeBSD__)
#include <sys/procctl.h>
#elif defined(__APPLE__)
#include <libproc.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstring>
#include <numeric>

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

// Each system has its own version of these two functions:
// - become_supervisor() prepares this process to find its descendants later.
// - kill_some_descendants() returns whether it killed any, and is called until it kills none.
#ifdef __linux__

void become_supervisor() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    // With a name of its own, the supervisor survives `killall -9 tictactoe` and can clean up.
    prctl(PR_SET_NAME, "bot-supervisor");
}

/// Kills and reaps the process if it is a child of this one, and returns whether it did. The ID of
/// a child is not reused until the child is reaped, so the signal cannot reach another process.
bool kill_if_child(pid_t pid) {
    siginfo_t info{};
    if (pid <= 0 || waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT) != 0)
        return false;
    return kill(pid, SIGKILL) == 0 && waitpid(pid, nullptr, 0) == pid;
}

/// Kills the children of this process. It adopts their orphans, so the next call kills the next
/// generation.
bool kill_some_descendants() {
    // opendir() allocates memory, so the kernel's own records are read.
    static_assert(sizeof(dirent::d_ino) == 8, "dirent must have the layout that getdents64 uses");
    const Descriptor processes(open("/proc", O_RDONLY | O_DIRECTORY));
    std::array<char, 4096> entries{};
    bool killed = false;
    long size = 0;
    while ((size = syscall(SYS_getdents64, processes.get(), entries.data(), entries.size())) > 0) {
        unsigned short length = 0;
        for (const char* entry = entries.data(); entry < entries.data() + size; entry += length) {
            std::memcpy(&length, entry + offsetof(dirent, d_reclen), sizeof length);
            const auto pid = strings::parse_number<pid_t>(entry + offsetof(dirent, d_name));
            if (pid && kill_if_child(*pid)) killed = true;
        }
    }
    return killed;
}

#elif defined(__FreeBSD__)

void become_supervisor() {
    procctl(P_PID, getpid(), PROC_REAP_ACQUIRE, nullptr);
}

bool kill_some_descendants() {
    procctl_reaper_kill request{.rk_sig = SIGKILL};
    return procctl(P_PID, getpid(), PROC_REAP_KILL, &request) == 0;
}

#else

// These systems cannot adopt orphans, so they find only the descendants that have stayed in the
// supervisor's session. No other process can be in it.
void become_supervisor() {}

bool kill_some_descendants() {
    static std::array<pid_t, 100'000> pids;
#ifdef __APPLE__
    const int count = proc_listallpids(pids.data(), static_cast<int>(sizeof pids));
#else
    // POSIX cannot list processes, so every ID that NetBSD or OpenBSD may give is tried.
    std::iota(pids.begin(), pids.end(), 1);
    const int count = static_cast<int>(pids.size());
#endif
    const pid_t self = getpid();
    bool killed = false;
    for (int index = 0; index < count; ++index) {
        const pid_t pid = pids[static_cast<std::size_t>(index)];
        if (pid > 0 && pid != self && getsid(pid) == self && kill(pid, SIGKILL) == 0) killed = true;
    }
    return killed;
}

#endif

void kill_descendants() {
    while (kill_some_descendants()) {
        while (waitpid(-1, nullptr, WNOHANG) > 0) {
        }
    }
}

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
    become_supervisor();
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
    kill_descendants();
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
