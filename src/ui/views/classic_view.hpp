#pragma once

#include "ui/pages/page.hpp"
#include "ui/views/layout.hpp"
#include "ui/views/overlay.hpp"

namespace tictactoe::ui {

/// A game to show, and what is laid over it.
struct Scene {
    const AnyGame& game;
    Square cursor;
    /// Whose colour the cursor has. With nobody, it is hidden.
    std::optional<Player> cursor_owner;
    Overlay overlay;
    /// In Ultimate, the small board that a first digit has picked.
    std::optional<std::size_t> picked_board;
};

void draw_board(Frame& frame, const Layout& layout, const Scene& scene, Digits digits);
void draw_ultimate(Frame& frame, const Layout& layout, const Scene& scene, Digits digits);

/// The title, the board and the score beside it. Gives the middle of the row for the status.
Point draw_scene(Frame& frame, const std::string& title, const Scene& scene,
                 const Context& context);

}  // namespace tictactoe::ui
