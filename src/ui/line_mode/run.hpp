#pragma once

#include "session/session.hpp"
#include "support/os/signals.hpp"
#include "ui/preferences.hpp"

namespace tictactoe::line_mode {

/// Runs line mode on standard input and output until the user quits, the input ends, the host
/// leaves or a signal arrives. Returns false if a script's line was refused or the guest lost its
/// seat.
bool run(Session& session, os::Signals& signals, Preferences preferences,
         const std::optional<Training>& training);

}  // namespace tictactoe::line_mode
