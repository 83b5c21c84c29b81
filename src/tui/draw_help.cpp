#include "tui/draw_help.hpp"

#include <algorithm>
#include <utility>

#include "match/controls.hpp"
#include "match/phrases.hpp"
#include "tui/chrome.hpp"
#include "tui/text.hpp"

namespace tictactoe::tui {
namespace {

constexpr int widest_text = 64;
constexpr int key_column_width = 21;

struct HelpLine {
    std::string keys;
    std::string text;
    int indent = 0;
};

std::vector<HelpLine> key_entries(const HelpTopic& topic) {
    std::vector<HelpLine> entries{{"Arrows, H J K L", "move the cursor"},
                                  {"Enter, Space, click", "place a mark"}};
    if (has_digits(topic.rules)) entries.push_back({"1 to 9", "place a mark on that square"});
    for (const Control& control : controls)
        if (control.key != 0 && is_offered(control.action, topic.two_terminals))
            entries.push_back({key_name(control.key), std::string(control.help)});
    entries.push_back({"Esc", topic.two_terminals ? "back to the game, or decline a proposal"
                                                  : "back to the game"});
    entries.push_back({"Ctrl-L", "repaint the screen"});
    return entries;
}

std::vector<HelpLine> help_lines(const HelpTopic& topic, int window_width) {
    const int width = std::min(window_width, widest_text);
    const int indent = width == widest_text ? key_column_width : 2;
    std::vector<HelpLine> lines;
    for (HelpLine entry : key_entries(topic)) {
        if (text_width(entry.keys) >= indent) lines.push_back({std::exchange(entry.keys, "")});
        for (std::string& text : wrap(entry.text, width - indent))
            lines.push_back({std::exchange(entry.keys, ""), std::move(text), indent});
    }
    lines.emplace_back();
    for (std::string& text : wrap(explain(topic.rules, topic.two_terminals), width))
        lines.push_back({"", std::move(text)});
    return lines;
}

int text_rows(Size window) {
    return window.height - 2;  // Between the title and the buttons.
}

}  // namespace

int help_overflow(const HelpTopic& topic, Size window) {
    return std::max(0,
                    static_cast<int>(help_lines(topic, window.width).size()) - text_rows(window));
}

void draw_help(Frame& frame, const HelpTopic& topic, int scroll) {
    const Size window = frame.size();
    const std::vector<HelpLine> lines = help_lines(topic, window.width);
    const int overflow = help_overflow(topic, window);
    const int left = std::max(0, window.width - widest_text) / 2;
    const int top = 1 + std::max(0, text_rows(window) - static_cast<int>(lines.size())) / 2;
    int y = top - std::min(scroll, overflow);
    for (const HelpLine& line : lines) {
        if (y >= top && y <= text_rows(window)) {
            frame.write({left, y}, line.keys, styles::strong);
            frame.write({left + line.indent, y}, line.text);
        }
        ++y;
    }
    draw_title(frame, "Help", describe(topic.rules));
    std::vector<Button> buttons{{"Esc", "Close", Key::Escape}, button(Action::Quit, 1)};
    if (overflow > 0) buttons.insert(buttons.begin(), {{"▲", "", Key::Up}, {"▼", "", Key::Down}});
    draw_buttons(frame, buttons);
    frame.cursor = {left, top};
}

}  // namespace tictactoe::tui
