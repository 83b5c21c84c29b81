#pragma once

#include <string>
#include <vector>

#include "tui/view.hpp"

namespace tictactoe::tui {

struct MenuRow {
    struct Option {
        std::string label;
        Setup setup;  ///< The draft, with this option chosen.
    };

    std::string title;
    std::vector<Option> options;
    std::size_t chosen = 0;
};

std::vector<MenuRow> menu_rows(const Setup& draft);

/// The menu after an arrow or a click.
MenuPage adjusted(MenuPage menu, Gesture gesture);

void draw_menu(Frame& frame, const MenuPage& menu, const Setup& current);

}  // namespace tictactoe::tui
