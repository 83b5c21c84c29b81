#pragma once

#include <functional>

#include "ai/coach/review.hpp"
#include "ai/coach/survey.hpp"
#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

/// Advice, as it is laid over a board. All of it is in letters and signs, and reads without colour.
struct Overlay {
    std::vector<ai::Rating> ratings;
    ai::Tactics tactics;
    /// Moves that could follow, drawn as numbered ghost marks.
    std::vector<Square> principal_variation;
};

Overlay overlay_for(const ai::Tip& tip);
Overlay overlay_for(const ai::Survey& survey);

void draw_overlay(Frame& frame, const Overlay& overlay, const AnyGame& game,
                  const std::function<Rect(Square)>& cell_at);

}  // namespace tictactoe::ui
