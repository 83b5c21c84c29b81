#pragma once

#include "session/match/state.hpp"
#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

/// The width at which the panel shows the names in full.
int panel_width(const MatchState& state);

/// The scoreboard, and under it the notes, or on a large classic board the latest moves.
void draw_panel(Frame& frame, Rect area, const MatchState& state, const AnyGame& shown,
                const std::vector<std::string>& notes);

/// One row of a scoreboard: a mark, a name if there is room, and a count at the right.
void draw_tally(Frame& frame, Rect row, const Setup& setup, Player player, int count);

}  // namespace tictactoe::ui
