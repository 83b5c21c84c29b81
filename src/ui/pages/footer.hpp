#pragma once

#include <vector>

#include "ui/pages/page.hpp"
#include "ui/views/chrome.hpp"

// These functions make what the game page shows under the board: the status, a caption and buttons.
namespace tictactoe::ui {

Caption what_to_press(const MatchState& state);
/// Returns the opening hint, followed by an offer to continue the saved match.
Caption offer_to_continue(const MatchState& saved, const MatchState& state);

// In these two, `state` is the match just after the event.
Caption caption_for(const Change& change, const MatchState& state, const Context& context);
Caption caption_for(const Link& link, const MatchState& state, const Context& context);

std::vector<Button> game_buttons(const Context& context);
/// Draws the warning that stays at the end of the status row for as long as saving fails.
void draw_not_saved(Frame& frame, int row);
void draw_status(Frame& frame, Point middle, const Context& context);

}  // namespace tictactoe::ui
