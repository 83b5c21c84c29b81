#pragma once

#include <functional>

#include "ai/coach/review.hpp"
#include "ai/coach/survey.hpp"
#include "ai/training/idea.hpp"
#include "ui/terminal/frame.hpp"
#include "ui/views/layout.hpp"
#include "ui/views/panel.hpp"

namespace tictactoe::ui {

/// An Overlay is advice that is drawn on top of the board. It uses letters and signs, so it can be
/// read without colour.
struct Overlay {
    std::vector<ai::Rating> ratings;
    ai::Tactics tactics;
    /// The squares and the small boards of these facts are pointed out, and so are `squares`.
    std::vector<ai::Fact> facts;
    std::vector<Square> squares;
};

Overlay overlay_for(const ai::Tip& tip);
Overlay overlay_for(const ai::Survey& survey);
Overlay overlay_for(const ai::Idea& hint);
/// Returns what the note on a mistake mentions, which never reveals the better move. The mistake is
/// the game's last move.
Overlay overlay_for(const ai::Mistake& mistake, const AnyGame& game);

/// Draws the advice, and returns the legend for it. A label that is a whole word needs no entry.
Legend draw_overlay(Frame& frame, const Overlay& overlay, const AnyGame& game,
                    const std::function<Rect(Square)>& cell_at);
/// Labels each of Ultimate's small boards that the advice mentions, and adds to the legend.
void draw_board_labels(Frame& frame, const Overlay& overlay, const Layout& layout, Legend& legend);

}  // namespace tictactoe::ui
