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
    /// On top of TERM=xterm-256color and LANG=C.UTF-8, and an empty HOME of its own. An empty value
    /// unsets the name.
    std::map<std::string, std::string> environment;
    int cols = 80;
    int rows = 24;
    int ignored_signal = 0;
    std::string program = TICTACTOE_PROGRAM;
};

/// A real program on pipes or on a pseudo-terminal. It is killed if it outlives this object.
class Process {
public:
    enum class On : std::uint8_t { Pipes, Terminal };

    Process(const Launch& launch, On on);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t pid() const { return pid_; }
    /// The program's side of the pseudo-terminal.
    int terminal() const { return terminal_.get(); }
    /// All output so far. On a terminal, errors are part of it.
    const std::string& out() const { return out_; }
    const std::string& err() const { return err_; }

    void send(std::string_view bytes);
    void signal(int number) const;
    void resize(int cols, int rows) const;
    /// Ends the input on pipes, and hangs up a terminal.
    void close_input();

    /// Reads output until the condition holds. False if it takes absurdly long.
    bool wait_until(const std::function<bool()>& condition);
    /// Waits for the text to come after whatever was last expected.
    bool expect(std::string_view text);
    /// Reads what comes within the time, and says whether anything did.
    bool read(std::chrono::milliseconds timeout);
    /// The exit status, or minus the signal that ended it.
    std::optional<int> wait_for_exit();

private:
    TempFolder home_;  ///< So that no test touches the real one.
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

/// Runs the program on pipes, to its end.
Finished run(const Launch& launch, std::string_view input = "");
/// Runs a shell command in which `tictactoe` is the program under test.
Finished run_shell(const std::string& command);

}  // namespace tictactoe::test
