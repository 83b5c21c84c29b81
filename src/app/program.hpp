#pragma once

#include <iostream>
#include <string>

namespace tictactoe::app {

// These are the exit statuses that docs/scripting.md documents.
inline constexpr int done = 0;
inline constexpr int failed = 1;
inline constexpr int bad_command_line = 2;

inline void complain(const std::string& reason) {
    std::cerr << "tictactoe: " << reason << '\n';
}

/// Does what the command line asks, and returns the exit status.
int run_command_line(int argc, char** argv);

}  // namespace tictactoe::app
