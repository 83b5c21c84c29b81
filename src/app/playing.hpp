#pragma once

#include "app/settings.hpp"

namespace tictactoe::app {

// These run the subcommands in which a person plays, in full screen or in line mode, and return the
// exit status.

int run(const app::Play& local);
int run(const app::Train& train);
int run(const app::Host& host);
int run(const app::Join& join);

}  // namespace tictactoe::app
