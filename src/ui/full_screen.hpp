#pragma once

#include "session/session.hpp"
#include "support/os/signals.hpp"
#include "ui/pages/effect.hpp"
#include "ui/terminal/terminal.hpp"

namespace tictactoe::ui {

/// Runs the full-screen interface until the player quits, the terminal hangs up or a signal ends
/// the program. If an effect is given, it starts with that.
void run(Session& session, Terminal& terminal, os::Signals& signals, const Preferences& preferences,
         const std::optional<Effect>& first);

}  // namespace tictactoe::ui
