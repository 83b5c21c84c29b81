#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "support/os/descriptor.hpp"

namespace tictactoe::os {

/// A shell command that runs beside the program. It is killed with all that it started when this
/// is destroyed, and also when the program ends in any other way.
class Child {
public:
    /// Throws std::system_error.
    explicit Child(const std::string& command);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Its standard output, its standard error, and one that is ready to read once it has exited.
    int output() const { return output_.get(); }
    int errors() const { return errors_.get(); }
    int exit_notice() const { return exit_notice_.get(); }

    /// Never waits. What does not fit the pipe is dropped.
    void send(std::string_view text) const;
    bool has_unread_input() const;
    /// As a shell reports it, once the command has exited.
    std::optional<int> exit_status();

private:
    pid_t group_ = 0;
    Descriptor input_;
    /// The command's own end, kept so that writing never raises SIGPIPE.
    Descriptor input_reader_;
    Descriptor output_;
    Descriptor errors_;
    Descriptor exit_notice_;
    Descriptor lifeline_;
    std::optional<int> exit_status_;
};

}  // namespace tictactoe::os
