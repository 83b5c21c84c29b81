#pragma once

#include "app/settings.hpp"

namespace tictactoe::program {

// The commands in which a person plays, in whichever face suits the terminal.

int run(const cli::Play& local);
int run(const cli::Learn& learn);
int run(const cli::Host& host);
int run(const cli::Join& join);

}  // namespace tictactoe::program
