#pragma once

#include <memory>

#include "app/settings.hpp"
#include "session/session.hpp"

namespace tictactoe::app {

/// Returns the user's history. It saves only if a person is at the terminal.
History open_history(const SaveOptions& save);
void print_migration_notice();

/// Returns a session with an empty board. Without a seed, it gets a random one.
std::unique_ptr<Session> blank_session(Digits digits, History history,
                                       std::optional<std::uint64_t> seed = std::nullopt);

// These two throw std::runtime_error if --continue finds no match that it can continue.
std::unique_ptr<Session> open_session(const Play& play, History history);
Opening match_to_host(const Host& host, History& history);

}  // namespace tictactoe::app
