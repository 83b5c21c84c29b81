#pragma once

#include <sys/types.h>

#include <array>

namespace tictactoe::os {

/// Lists what a supervisor is given, in this order: the standard input, output and error of the
/// program that it runs, the read end of the stop pipe, and the write end of the status pipe. Each
/// descriptor must be 5 or more.
using SupervisorDescriptors = std::array<int, 5>;

/// Forks a supervisor, and returns its process ID. Throws std::system_error if the fork fails.
///
/// The supervisor starts a new session, so it and the program cannot use the user's terminal and do
/// not receive Ctrl-C or Ctrl-Z. It runs the program that `arguments` names, and writes one int to
/// the status pipe: the exit status as a shell reports it, or a negated errno if it could not fork.
/// When the stop pipe closes, which also happens if the caller is killed, the supervisor kills its
/// descendants and exits. Except on Linux and FreeBSD, it finds only those still in its session.
pid_t start_supervisor(char* const* arguments, const SupervisorDescriptors& descriptors);

}  // namespace tictactoe::os
