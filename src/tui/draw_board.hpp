#pragma once

#include "tictactoe/game.hpp"
#include "tui/layout.hpp"
#include "tui/view.hpp"

namespace tictactoe::tui {

/// The grid with its labels and marks, the last move, the winning line and the cursor.
void draw_board(Frame& frame, const Layout& layout, const Game& game, const View& view);

}  // namespace tictactoe::tui
