#pragma once

#include <memory>

#include "app/options.hpp"
#include "session/session.hpp"

// These functions run the subcommands in which a person plays, in full screen or in line mode.
namespace tictactoe::app {

// These two throw std::runtime_error if --continue finds no match that it can continue.
std::unique_ptr<Session> open_session(const Play& play, History history);
Opening match_to_host(const Host& host, History& history);

// These return the exit status.
int run(const app::Play& local);
int run(const app::Train& train);
int run(const app::Host& host);
int run(const app::Join& join);

}  // namespace tictactoe::app
