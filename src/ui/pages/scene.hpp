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

/// This is the room that a scene leaves for text.
struct CaptionRoom {
    Point middle;  ///< This is the middle of the status row.
    Rect beside;   ///< A caption that is too long for the rows under the board may go here.
};

/// Draws the title, the board, and the score, legend and notes beside it.
CaptionRoom draw_scene(Frame& frame, const std::string& title, const Scene& scene,
                       const MatchState& state, const std::optional<Link>& link,
                       const std::vector<std::string>& under_score = {});

}  // namespace tictactoe::ui
