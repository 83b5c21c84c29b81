#pragma once

#include "tictactoe/rules.hpp"
#include "tui/frame.hpp"

namespace tictactoe::tui {

/// What the help has to explain.
struct HelpTopic {
    Rules rules;
    bool two_terminals = false;
};

/// How many lines of the help do not fit the window.
int help_overflow(const HelpTopic& topic, Size window);

/// The rules and every key, less the first `scroll` lines.
void draw_help(Frame& frame, const HelpTopic& topic, int scroll);

}  // namespace tictactoe::tui
