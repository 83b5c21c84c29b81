#pragma once

#include <optional>
#include <string>
#include <vector>

#include "session/net/link.hpp"
#include "ui/views/game_view.hpp"

namespace tictactoe::ui {

/// Draws the board and the title, and returns the legend for the board. Across two terminals, the
/// state of the link takes the title's place.
Legend draw_board(Frame& frame, const Layout& layout, const std::string& title, const Scene& scene,
                  const std::optional<Link>& link);

/// Draws the title, the board, and the score, legend and notes beside it. Returns the middle of
/// the row that is left for the status.
Point draw_scene(Frame& frame, const std::string& title, const Scene& scene,
                 const MatchState& state, const std::optional<Link>& link,
                 const std::vector<std::string>& under_score = {});

}  // namespace tictactoe::ui
