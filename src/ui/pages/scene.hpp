#pragma once

#include <optional>
#include <string>

#include "session/net/link.hpp"
#include "ui/views/game_view.hpp"

namespace tictactoe::ui {

/// Draws the title, the board, and the score and notes beside it. Across two terminals, the state
/// of the link takes the title's place. Returns the middle of the row that is left for the status.
Point draw_scene(Frame& frame, const std::string& title, const Scene& scene,
                 const MatchState& state, const std::optional<Link>& link);

}  // namespace tictactoe::ui
