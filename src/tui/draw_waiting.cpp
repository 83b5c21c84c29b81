#include "tui/draw_waiting.hpp"

#include <algorithm>

#include "match/phrases.hpp"
#include "strings/strings.hpp"
#include "tui/chrome.hpp"
#include "tui/text.hpp"

namespace tictactoe::tui {

void draw_waiting(Frame& frame, const net::Link& link, const Rules& rules) {
    const Size window = frame.size();
    const bool hosting = !link.invitations.empty();
    std::vector<Message> lines;
    const auto add = [&](const std::string& text, Style style, bool spaced) {
        if (spaced && window.height >= 12) lines.emplace_back();
        for (std::string& line : wrap(text, window.width))
            lines.push_back({std::move(line), style});
    };
    add(hosting ? strings::capitalised(link.news) : link.news, styles::plain, false);
    for (std::size_t i = 0; i < link.invitations.size(); ++i) {
        if (i == 1) add("If that does not reach this machine:", styles::faint, true);
        add(link.invitations[i], i == 0 ? styles::strong : styles::plain, i == 0);
    }

    const int rows = window.height - 2;  // Between the title and the last line.
    lines.resize(std::min(lines.size(), static_cast<std::size_t>(rows)));
    Point middle{window.width / 2, 1 + (rows - static_cast<int>(lines.size())) / 2};
    frame.cursor = {0, middle.y};
    for (const Message& line : lines) {
        frame.write_centred(middle, line.text, line.style);
        ++middle.y;
    }
    draw_title(frame, to_string(link.state), hosting ? describe(rules) : "");
    frame.write_centred({middle.x, window.height - 1}, "Q quits.", styles::faint);
}

}  // namespace tictactoe::tui
