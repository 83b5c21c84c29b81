#pragma once

#include "lessons/lesson.hpp"
#include "os/signals.hpp"
#include "play/session.hpp"
#include "tui/terminal.hpp"

namespace tictactoe::tui {

/// Plays until Q, a hang-up or a signal to end. Given a lesson, it opens there.
void run(Session& session, Terminal& terminal, os::Signals& signals, const Preferences& preferences,
         std::optional<lessons::Lesson> lesson);

}  // namespace tictactoe::tui
