#pragma once

#include "tictactoe/rules.hpp"
#include "tui/frame.hpp"

namespace tictactoe::tui {

/// How many lines of the help do not fit the window.
int help_overflow(const Rules& rules, Size window);

/// The rules and every key, less the first `scroll` lines.
void draw_help(Frame& frame, const Rules& rules, int scroll);

}  // namespace tictactoe::tui
