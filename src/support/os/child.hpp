#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>

#include "support/os/descriptor.hpp"

namespace tictactoe::os {

struct ProcessorTime {
    std::chrono::nanoseconds running{};
    /// This is the time spent ready to run, while other work held the processors.
    std::chrono::nanoseconds waiting{};
};

/// Returns the totals for the living threads in a session. Only Linux reports these times, so both
/// are zero on other systems.
ProcessorTime processor_time_of_session(pid_t session);

/// Runs a shell command as a child process. The command and every process that it started are
/// killed when this object is destroyed, or when the program ends in any other way. See
/// start_supervisor() for the limit on some systems.
class Child {
public:
    /// Starts the command in the folder, or in the current folder if that is empty. Throws
    /// std::system_error if it cannot be started.
    Child(const std::string& command, const std::string& folder);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// These return descriptors for the command's standard output, for its standard error, and for
    /// a pipe that becomes readable when the command exits.
    int output() const { return output_.get(); }
    int errors() const { return errors_.get(); }
    int exit_notice() const { return exit_notice_.get(); }

    /// Writes to the command's standard input without blocking. Text that does not fit in the pipe
    /// is dropped.
    void send(std::string_view text) const;
    void close_input() { input_ = {}; }
    bool has_unread_input() const;
    /// Returns the exit status as a shell reports it, or nothing if the command is still running.
    /// Throws std::system_error if it turns out that no process could be created for the command.
    std::optional<int> exit_status();
    ProcessorTime processor_time() const { return processor_time_of_session(supervisor_); }

private:
    pid_t supervisor_ = 0;
    Descriptor input_;
    /// The read end of the input pipe is kept open here, so that writing never raises SIGPIPE.
    Descriptor input_reader_;
    Descriptor output_;
    /// The command's end of the pseudo-terminal is kept open here, because macOS discards unread
    /// output when that end is last closed.
    Descriptor output_writer_;
    Descriptor errors_;
    Descriptor exit_notice_;
    /// Closing this pipe tells the supervisor to kill the command and its descendants.
    Descriptor stop_;
    std::optional<int> exit_status_;
};

}  // namespace tictactoe::os
