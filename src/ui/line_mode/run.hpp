#pragma once

#include "ai/lessons/lesson.hpp"
#include "session/session.hpp"
#include "support/os/signals.hpp"
#include "ui/preferences.hpp"

namespace tictactoe::line_mode {

/// Plays line mode on the process's own input and output until quit, the end of input, the host's
/// leaving or a signal. False if a script's line was refused, or the guest lost its seat.
bool run(Session& session, os::Signals& signals, const Preferences& preferences,
         std::optional<lessons::Lesson> lesson);

}  // namespace tictactoe::line_mode
