#pragma once

#include "ui/pages/page.hpp"
#include "ui/views/chrome.hpp"

// What stands under the game's board: the status, the caption, and the buttons or the prompt.
namespace tictactoe::ui {

Caption what_to_press(const MatchState& state);
Caption caption_for(const Change& change, const MatchState& state);
/// Across two terminals, what the player here can do next, to follow other news.
std::string next_step(const Session& session);
std::vector<Button> game_buttons(const Context& context);

void draw_status(Frame& frame, Point middle, MatchState state, bool thinking);
void draw_prompt(Frame& frame, const std::string& typed);

}  // namespace tictactoe::ui
