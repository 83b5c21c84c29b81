#pragma once

#include "session/session.hpp"
#include "session/trainer.hpp"
#include "support/os/signals.hpp"
#include "ui/pages/connection_forms.hpp"
#include "ui/terminal/terminal.hpp"

namespace tictactoe::ui {

/// Runs the full-screen interface until the player quits, the terminal hangs up or a signal ends
/// the program. It starts with the training or the form, if one is given.
void run(Session& session, Terminal& terminal, os::Signals& signals, const Preferences& preferences,
         const std::optional<Training>& training, const std::optional<HostForm>& form);

}  // namespace tictactoe::ui
