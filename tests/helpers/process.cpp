#include "helpers/process.hpp"

#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>

namespace tictactoe::test {
namespace {

using namespace std::chrono_literals;

os::Descriptor own(int fd) {
    if (fd < 0) os::fail("cannot open a descriptor");
    fcntl(fd, F_SETFD, FD_CLOEXEC);
    return os::Descriptor(fd);
}

void make_pipe(os::Descriptor& reader, os::Descriptor& writer) {
    std::array<int, 2> ends{-1, -1};
    if (pipe(ends.data()) != 0) os::fail("cannot make a pipe");
    reader = own(ends[0]);
    writer = own(ends[1]);
}

std::vector<char*> c_strings(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1, nullptr);
    for (std::size_t i = 0; i < strings.size(); ++i) pointers[i] = strings[i].data();
    return pointers;
}

bool give_up_root() {
    constexpr uid_t nobody = 65534;
    return geteuid() != 0 ||
           (setgroups(0, nullptr) == 0 && setgid(nobody) == 0 && setuid(nobody) == 0);
}

/// Returns the program's environment, as entries like "TERM=xterm".
std::vector<std::string> environment_for(Launch launch, const std::string& home) {
    const std::string folder = std::filesystem::path(TICTACTOE_PROGRAM).parent_path();
    // A sanitizer would otherwise exit with status 1, which many tests expect.
    launch.environment.insert({{"TERM", "xterm-256color"},
                               {"LANG", "C.UTF-8"},
                               {"PATH", folder + ":/usr/bin:/bin"},
                               {"HOME", home},
                               {"ASAN_OPTIONS", "exitcode=99"},
                               {"UBSAN_OPTIONS", "exitcode=99"}});
    if (const char* const options = std::getenv("LSAN_OPTIONS"))
        launch.environment.emplace("LSAN_OPTIONS", options);
    std::vector<std::string> environment;
    for (const auto& [name, value] : launch.environment)
        if (!value.empty()) environment.push_back((name + '=').append(value));
    return environment;
}

/// This runs after fork(), where allocating memory could deadlock, because a test may have threads.
[[noreturn]] void become(const Launch& launch, const std::array<os::Descriptor, 3>& streams,
                         const std::vector<char*>& arguments,
                         const std::vector<char*>& environment) {
    setsid();
    for (std::size_t fd = 0; fd < 3; ++fd) dup2(streams.at(fd).get(), static_cast<int>(fd));
    ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGTSTP, SIGTTOU, SIGTTIN})
        std::signal(number, number == launch.ignored_signal ? SIG_IGN : SIG_DFL);
    const rlimit no_core_files{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_files);
    if (!launch.folder.empty() && chdir(launch.folder.c_str()) != 0) _exit(126);
    if (launch.unprivileged && !give_up_root()) _exit(126);
    execve(launch.program.c_str(), arguments.data(), environment.data());
    _exit(127);
}

bool append_from(os::Descriptor& source, std::string& text) {
    const os::ReadResult read = os::read_some(source.get());
    if (read.closed()) source = {};
    text += read.bytes;
    return !read.closed();
}

}  // namespace

Process::Process(const Launch& launch, On on) {
    std::array<os::Descriptor, 3> streams;
    if (on == On::Pipes) {
        make_pipe(streams[0], input_);
        make_pipe(output_, streams[1]);
        make_pipe(errors_, streams[2]);
    } else {
        input_ = own(posix_openpt(O_RDWR | O_NOCTTY));
        if (grantpt(input_.get()) != 0 || unlockpt(input_.get()) != 0) os::fail("no terminal");
        output_ = own(dup(input_.get()));
        terminal_ = own(open(ptsname(input_.get()), O_RDWR | O_NOCTTY));
        for (os::Descriptor& stream : streams) stream = own(dup(terminal_.get()));
        resize(launch.cols, launch.rows);
    }
    os::make_nonblocking(input_.get());
    Arguments arguments = launch.arguments;
    arguments.insert(arguments.begin(), launch.program);
    std::vector<std::string> environment = environment_for(launch, home_.path());
    const std::vector<char*> argv = c_strings(arguments);
    const std::vector<char*> envp = c_strings(environment);
    pid_ = fork();
    if (pid_ < 0) os::fail("cannot fork");
    if (pid_ == 0) become(launch, streams, argv, envp);
}

Process::~Process() {
    if (status_) return;
    signal(SIGKILL);
    waitpid(pid_, nullptr, 0);
}

void Process::send(std::string_view bytes) {
    const bool is_sent = wait_until([&] {
        while (!bytes.empty()) {
            const ssize_t count = write(input_.get(), bytes.data(), bytes.size());
            if (count < 0) return errno != EAGAIN;
            bytes.remove_prefix(static_cast<std::size_t>(count));
        }
        return true;
    });
    if (!is_sent) throw std::runtime_error("the program has stopped reading its input");
}

void Process::signal(int number) const {
    kill(pid_, number);
}

void Process::resize(int cols, int rows) const {
    winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(cols), 0, 0};
    ioctl(input_.get(), TIOCSWINSZ, &size);
}

void Process::close_input() {
    input_ = {};
    if (terminal_) output_ = {};
}

bool Process::wait_until(const std::function<bool()>& condition) {
    // Under the sanitizers on a busy machine, some runs take most of a minute.
    const auto deadline = std::chrono::steady_clock::now() + 120s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        read(2ms);
    }
    return true;
}

bool Process::expect(std::string_view text) {
    const auto position = [&] { return out_.find(text, expected_up_to_); };
    if (!wait_until([&] { return position() != std::string::npos; })) return false;
    expected_up_to_ = position() + text.size();
    return true;
}

bool Process::read(std::chrono::milliseconds timeout) {
    std::array<pollfd, 2> fds{{{output_.get(), POLLIN, 0}, {errors_.get(), POLLIN, 0}}};
    if (poll(fds.data(), fds.size(), static_cast<int>(timeout.count())) <= 0) return false;
    const bool more_out = fds[0].revents != 0 && append_from(output_, out_);
    const bool more_err = fds[1].revents != 0 && append_from(errors_, err_);
    return more_out || more_err;
}

std::optional<int> Process::wait_for_exit() {
    wait_until([&] {
        int status = 0;
        if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_)
            status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
        return status_.has_value();
    });
    while (status_ && read(0ms)) {
    }
    return status_;
}

Finished run(const Launch& launch, std::string_view input) {
    Process process(launch, Process::On::Pipes);
    process.send(input);
    process.close_input();
    const int status = process.wait_for_exit().value();
    return {status, process.out(), process.err()};
}

Finished run_shell(const std::string& command) {
    return run({.arguments = {"-c", command}, .program = "/bin/sh"});
}

}  // namespace tictactoe::test
