#pragma once

#include <string>
#include <vector>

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

}  // namespace tictactoe::ui
