#pragma once

#include "ui/terminal/frame.hpp"
#include "ui/views/layout.hpp"

// What the pictures of the games are made of.
namespace tictactoe::ui {

/// Draws the lines between the layout's cells.
void draw_grid(Frame& frame, const Layout& layout);
void draw_box(Frame& frame, Rect box, Style style);
void draw_centred(Frame& frame, Rect cell, const std::vector<std::string>& picture, Style style);
void draw_mark(Frame& frame, Rect cell, Player player, Style style);
/// One character of the pair on each side.
void draw_beside(Frame& frame, Point middle, std::string_view pair, Style style);

}  // namespace tictactoe::ui
