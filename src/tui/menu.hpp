#pragma once

#include "tui/view.hpp"

namespace tictactoe::tui {

/// The draft, less a board that the window has since become too small for.
Setup chosen_setup(const MenuPage& menu, const Setup& current, Size window);

/// The menu after an arrow or a click. It offers only boards that fit the window.
MenuPage adjusted(MenuPage menu, Gesture gesture, const Setup& current, Size window);

void draw_menu(Frame& frame, const MenuPage& menu, const Setup& current);

}  // namespace tictactoe::tui
