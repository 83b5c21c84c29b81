#pragma once

#include "app/settings.hpp"

namespace tictactoe::app {

// The commands in which a person plays, in whichever face suits the terminal.

int run(const app::Play& local);
int run(const app::Learn& learn);
int run(const app::Host& host);
int run(const app::Join& join);

}  // namespace tictactoe::app
