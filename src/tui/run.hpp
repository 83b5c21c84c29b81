#pragma once

#include "os/signals.hpp"
#include "play/session.hpp"
#include "tui/terminal.hpp"

namespace tictactoe::tui {

/// Plays until Q, a hang-up or a signal to end.
void run(Session& session, Terminal& terminal, os::Signals& signals,
         const Preferences& preferences);

}  // namespace tictactoe::tui
