#pragma once

#include <functional>

#include "ai/coach/survey.hpp"
#include "ui/terminal/frame.hpp"
#include "ui/views/panel.hpp"

namespace tictactoe::ui {

/// An Overlay is advice that is drawn on top of the board. It uses letters and signs, so it can be
/// read without colour.
struct Overlay {
    std::vector<ai::Rating> ratings;
    ai::Tactics tactics;
};

Overlay overlay_for(const ai::Tip& tip);
Overlay overlay_for(const ai::Survey& survey);

/// Draws the advice, and returns the legend for it. A label that is a whole word needs no entry.
Legend draw_overlay(Frame& frame, const Overlay& overlay, const AnyGame& game,
                    const std::function<Rect(Square)>& cell_at);

}  // namespace tictactoe::ui
