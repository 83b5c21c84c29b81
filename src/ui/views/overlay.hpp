#pragma once

#include <functional>

#include "ai/coach/review.hpp"
#include "ai/coach/survey.hpp"
#include "ui/terminal/frame.hpp"

namespace tictactoe::tui {

/// Advice, as it is laid over a board. All of it is in letters and signs, and reads without colour.
struct Overlay {
    std::vector<engine::Rating> ratings;
    engine::Tactics tactics;
    /// Moves that could follow, drawn as numbered ghost marks.
    std::vector<Square> sequel;
};

Overlay overlay_for(const engine::Tip& tip);
Overlay overlay_for(const engine::Survey& survey);

void draw_overlay(Frame& frame, const Overlay& overlay, const AnyGame& game,
                  const std::function<Rect(Square)>& cell_at);

}  // namespace tictactoe::tui
