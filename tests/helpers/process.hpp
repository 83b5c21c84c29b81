#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "helpers/temp_folder.hpp"
#include "support/os/descriptor.hpp"

namespace tictactoe::test {

using Arguments = std::vector<std::string>;

struct Launch {
    Arguments arguments;
    /// These variables are added to the defaults, which are TERM=xterm-256color, LANG=C.UTF-8 and
    /// an empty temporary HOME. An empty value unsets the variable.
    std::map<std::string, std::string> environment;
    int cols = 80;
    int rows = 24;
    int ignored_signal = 0;
    std::string program = TICTACTOE_PROGRAM;
    /// The program starts in this folder, or in the tests' own folder if this is empty.
    std::string folder;
    /// If this is set and the tests run as root, the program runs as the user `nobody`.
    bool unprivileged = false;
};

/// Runs a program on pipes or on a pseudo-terminal. The destructor kills it if it is still running.
class Process {
public:
    enum class On : std::uint8_t { Pipes, Terminal };

    Process(const Launch& launch, On on);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t pid() const { return pid_; }
    /// Returns the descriptor of the program's end of the pseudo-terminal.
    int terminal() const { return terminal_.get(); }
    /// Returns all the output so far. On a terminal, this includes standard error.
    const std::string& out() const { return out_; }
    const std::string& err() const { return err_; }

    void send(std::string_view bytes);
    void signal(int number) const;
    void resize(int cols, int rows) const;
    /// Closes the program's input pipe, or hangs up its terminal.
    void close_input();

    /// Reads output until the condition holds. Returns false after a generous timeout.
    bool wait_until(const std::function<bool()>& condition);
    /// Waits for the text to appear after the text that the previous call found.
    bool expect(std::string_view text);
    /// Waits up to `timeout` for output, and returns whether there was any.
    bool read(std::chrono::milliseconds timeout);
    /// Waits for the program to end. Returns its exit status, or the negated number of the signal
    /// that killed it, or nothing after a timeout.
    std::optional<int> wait_for_exit();

private:
    TempFolder home_;  ///< This keeps tests away from the real home folder.
    os::Descriptor input_;
    os::Descriptor output_;
    os::Descriptor errors_;
    os::Descriptor terminal_;
    pid_t pid_ = 0;
    std::optional<int> status_;
    std::string out_;
    std::string err_;
    std::size_t expected_up_to_ = 0;
};

struct Finished {
    int status;
    std::string out;
    std::string err;
};

/// Runs the program on pipes, and waits for it to exit.
Finished run(const Launch& launch, std::string_view input = "");
/// Runs a shell command in which `tictactoe` is the program under test.
Finished run_shell(const std::string& command);

}  // namespace tictactoe::test
