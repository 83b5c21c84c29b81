#pragma once

#include "tui/view.hpp"

namespace tictactoe::tui {

/// The three hands and the toss's scoreboard. Gives the row for the status.
int draw_toss(Frame& frame, const MatchState& state, Hand selected);

}  // namespace tictactoe::tui
