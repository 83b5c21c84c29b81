#pragma once

namespace tictactoe::app {

/// Does what the command line asks, and returns the exit status.
int run_command_line(int argc, char** argv);

}  // namespace tictactoe::app
