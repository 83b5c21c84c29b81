#include "ui/views/legend.hpp"

#include <algorithm>

#include "ui/terminal/text.hpp"

namespace tictactoe::ui {

void add_once(Legend& legend, const LegendEntry& entry) {
    if (std::ranges::find(legend, entry) == legend.end()) legend.push_back(entry);
}

Rect draw_legend(Frame& frame, Rect area, const Legend& legend) {
    constexpr int longest_word = 8;
    int indent = 0;
    for (const LegendEntry& entry : legend) indent = std::max(indent, text_width(entry.symbol) + 1);
    const int width = frame.size().width - area.x - indent;
    if (width < longest_word) return area;

    int y = area.y;
    for (const LegendEntry& entry : legend) {
        const std::vector<std::string> lines = wrap(entry.meaning, width);
        if (y + std::ssize(lines) > area.bottom()) break;
        frame.write({area.x, y}, entry.symbol, entry.style);
        for (const std::string& line : lines)
            frame.write({area.x + indent, y++}, line, styles::faint);
    }
    return y == area.y ? area : area.below(y + 1);
}

}  // namespace tictactoe::ui
