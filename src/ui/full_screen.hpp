#pragma once

#include "session/interface.hpp"
#include "session/trainer.hpp"
#include "support/os/signals.hpp"
#include "ui/terminal/terminal.hpp"

namespace tictactoe::ui {

void show_migration_notice(Terminal& terminal);

/// Runs the full-screen interface until the player quits, the terminal hangs up or a signal ends
/// the program. It starts with the training, if one is given. With `host`, it starts by asking who
/// may join.
void run(SessionInterface& session, Terminal& terminal, os::Signals& signals,
         const Preferences& preferences, const std::optional<Training>& training,
         const std::optional<request::Host>& host);

}  // namespace tictactoe::ui
