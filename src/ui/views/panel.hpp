#pragma once

#include <string>
#include <vector>

#include "session/match/state.hpp"
#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

struct LegendEntry {
    std::string symbol;
    Style style;
    std::string meaning;

    friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

/// A Legend lists the symbols that are on show, and what each of them means.
using Legend = std::vector<LegendEntry>;

/// Adds the entry, unless the legend already has it.
void add_once(Legend& legend, const LegendEntry& entry);

/// Draws as many whole entries as fit, and returns the part of the area that is left below them.
/// The entries may reach past the area's right side, as far as the edge of the window.
Rect draw_legend(Frame& frame, Rect area, const Legend& legend);

/// Returns the width that the panel needs to show the names in full.
int panel_width(const MatchState& state);

/// Draws the score at the top of the area, and returns the part of the area that is left.
Rect draw_score(Frame& frame, Rect area, const MatchState& state);
/// Lists as many of the latest moves as fit the area.
void draw_moves(Frame& frame, Rect area, const AnyGame& game);
/// Draws the lines that fit the area, and returns the part of the area that is left.
Rect draw_lines(Frame& frame, Rect area, const std::vector<std::string>& lines);
/// Draws as many whole paragraphs as fit the area, and returns the part of the area that is left.
Rect draw_paragraphs(Frame& frame, Rect area, const std::vector<std::string>& paragraphs,
                     Style style = styles::faint);

/// Draws one row of a scoreboard: a mark, a name if there is room, and a count at the right.
void draw_score_row(Frame& frame, Rect row, const Setup& setup, Player player, int count);

}  // namespace tictactoe::ui
