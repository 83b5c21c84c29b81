#pragma once

#include "ui/terminal/frame.hpp"
#include "ui/views/layout.hpp"

// These drawing functions are shared by the views of all the games.
namespace tictactoe::ui {

/// Draws the lines between the layout's cells.
void draw_grid(Frame& frame, const Layout& layout);
void draw_box(Frame& frame, Rect box, Style style);
void draw_centred(Frame& frame, Rect cell, const std::vector<std::string>& picture, Style style);
void draw_mark(Frame& frame, Rect cell, Player player, Style style);
/// Draws the two characters of `pair`, such as "[]", on either side of `middle`.
void draw_beside(Frame& frame, Point middle, std::string_view pair, Style style);

}  // namespace tictactoe::ui
