#pragma once

#include <cstddef>
#include <string>

#include "ai/coach/review.hpp"
#include "session/match/state.hpp"
#include "ui/terminal/frame.hpp"
#include "ui/views/panel.hpp"

// These functions draw a review's graph of who was ahead after each move.
namespace tictactoe::ui {

/// Returns the width of the panel that the graph would like in this window.
int graph_width(Size window);
bool graph_fits(Rect area);

/// Returns text such as "X 70%", given X's expected score in this position.
std::string short_lead(int expected_score, const AnyGame& game);

/// Draws the graph at the top of the area, and returns the part of the area that is left. `current`
/// is the index of the move to point at. A click on the graph becomes a ListItem whose row is the
/// index of a move.
/// The heading is about `shown`, which has the position on the board.
Rect draw_graph(Frame& frame, Rect area, const ai::Review& review, std::size_t current,
                const MatchState& shown);

/// Returns the legend's entry for the symbol that the graph puts on a move with a note.
LegendEntry noted_move_entry();

}  // namespace tictactoe::ui
