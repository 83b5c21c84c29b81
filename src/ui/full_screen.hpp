#pragma once

#include "ai/lessons/lesson.hpp"
#include "session/session.hpp"
#include "support/os/signals.hpp"
#include "ui/terminal/terminal.hpp"

namespace tictactoe::ui {

/// Runs the full-screen interface until the player quits, the terminal hangs up or a signal ends
/// the program. If a lesson is given, it starts with that lesson.
void run(Session& session, Terminal& terminal, os::Signals& signals, const Preferences& preferences,
         std::optional<lessons::Lesson> lesson);

}  // namespace tictactoe::ui
