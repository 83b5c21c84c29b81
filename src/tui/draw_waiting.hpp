#pragma once

#include "net/link.hpp"
#include "tui/frame.hpp"

namespace tictactoe::tui {

/// Until two terminals have met: the host's invitation, or whom the guest is calling. It has no
/// buttons, which leaves the mouse free to copy the command.
void draw_waiting(Frame& frame, const net::Link& link, const Rules& rules);

}  // namespace tictactoe::tui
