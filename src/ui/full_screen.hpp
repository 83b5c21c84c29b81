#pragma once

#include "ai/lessons/lesson.hpp"
#include "session/session.hpp"
#include "support/os/signals.hpp"
#include "ui/terminal/terminal.hpp"

namespace tictactoe::ui {

/// Plays until Q, a hang-up or a signal to end. Given a lesson, it opens there.
void run(Session& session, Terminal& terminal, os::Signals& signals, const Preferences& preferences,
         std::optional<lessons::Lesson> lesson);

}  // namespace tictactoe::ui
