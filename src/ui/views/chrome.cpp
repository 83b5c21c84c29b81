#include "ui/views/chrome.hpp"

#include <algorithm>

#include "support/strings/strings.hpp"
#include "ui/terminal/text.hpp"

namespace tictactoe::ui {
namespace {

int blank_in(const Button& button) {
    return button.key.empty() || button.label.empty() ? 0 : 1;
}

int row_width(const std::vector<Button>& buttons, int gap) {
    int width = -gap;
    for (const Button& each : buttons) {
        width += text_width(each.key) + blank_in(each) + text_width(each.label) + 2 + gap;
    }
    return width;
}

void make_fit(std::vector<Button>& buttons, int width) {
    while (row_width(buttons, 1) > width) {
        const auto least_needed = std::ranges::max_element(buttons, {}, &Button::rank);
        if (least_needed->rank == 0) break;
        buttons.erase(least_needed);
    }
    if (row_width(buttons, 1) <= width) return;
    // A label such as "Reset" suggests its key. Otherwise the key itself has to be shown.
    for (Button& each : buttons) {
        if (each.label.starts_with(each.key))
            each.key.clear();
        else
            each.label.clear();
    }
}

/// Draws the text in place of whatever is in the area. Returns false, and draws nothing, if the
/// text does not fit or a word would be split.
bool draw_in_area(Frame& frame, Rect area, const std::string& text, Style style) {
    const auto is_too_wide = [&](std::string_view word) { return text_width(word) > area.width; };
    if (std::ranges::any_of(strings::words(text, " "), is_too_wide)) return false;
    const std::vector<std::string> lines = wrap(text, area.width);
    if (std::ssize(lines) > area.height) return false;
    frame.clear(area);
    int y = area.y;
    for (const std::string& line : lines) frame.write({area.x, y++}, line, style);
    return true;
}

/// Draws the caption beside the board, or else starts it under the board and ends it there.
/// Returns whether either was possible.
bool draw_beside_board(Frame& frame, Point top, const Caption& caption, Rect beside) {
    if (draw_in_area(frame, beside, caption.text, caption.style)) return true;
    const int rows = frame.size().height - 1 - top.y;
    const std::string start = caption.text.substr(0, length_that_fits(frame, caption.text, rows));
    if (caption_rows(frame.size(), start) > rows ||
        !draw_in_area(frame, beside, caption.text.substr(start.size()), caption.style))
        return false;
    draw_caption(frame, top, {start, caption.style});
    return true;
}

}  // namespace

int side_margin(Size window) {
    return window.width >= 60 ? 2 : 0;
}

std::string key_name(char key) {
    return strings::capitalised({key});
}

Button button(Control control, int rank) {
    const Binding& binding = binding_of(control);
    return {key_name(binding.key), std::string(binding.label), binding.key, rank};
}

void draw_title(Frame& frame, const std::string& title, const std::string& subtitle) {
    const int end = frame.write({side_margin(frame.size()), 0}, title, styles::strong);
    const int start = frame.size().width - side_margin(frame.size()) - text_width(subtitle);
    if (start > end + 1) frame.write({start, 0}, subtitle, styles::faint);
}

void draw_banner(Frame& frame, const std::string& title, const std::string& text, int column) {
    const int width = text_width(text);
    const int leftmost = side_margin(frame.size()) + text_width(title) + 2;
    const int rightmost = frame.size().width - width;
    const Style style = styles::reversed(styles::strong);
    if (leftmost > rightmost) {
        frame.write_centred({column, 0}, text, style);
        return;
    }
    draw_title(frame, title, "");
    frame.write({std::clamp(column - width / 2, leftmost, rightmost), 0}, text, style);
}

int caption_rows(Size window, const std::string& text) {
    return static_cast<int>(wrap(text, window.width - 2 * side_margin(window)).size());
}

std::size_t length_that_fits(const Frame& frame, const std::string& text, int rows) {
    std::size_t length = text.size();
    while (caption_rows(frame.size(), text.substr(0, length)) > rows) {
        const std::size_t full_stop = text.rfind(". ", length - 2);
        if (full_stop == std::string::npos) break;
        length = full_stop + 1;
    }
    return length;
}

void draw_buttons(Frame& frame, std::vector<Button> buttons) {
    const Size window = frame.size();
    make_fit(buttons, window.width);
    const int gap = row_width(buttons, 2) <= window.width ? 2 : 1;
    int x = std::max(0, (window.width - row_width(buttons, gap)) / 2);
    const int y = window.height - 1;
    for (const Button& each : buttons) {
        const int start = x;
        x = frame.write({x, y}, "[", styles::faint);
        x = frame.write({x, y}, each.key, styles::strong);
        x = frame.write({x + blank_in(each), y}, each.label);
        x = frame.write({x, y}, "]", styles::faint);
        frame.on_click({start, y, x - start, 1}, each.input);
        x += gap;
    }
}

void draw_caption(Frame& frame, Point top, const Caption& caption, Rect beside) {
    const Size window = frame.size();
    const auto lines = wrap(caption.text, window.width - 2 * side_margin(frame.size()));
    const auto count = static_cast<int>(lines.size());
    const int buttons_row = window.height - 1;
    const bool overflows = top.y + count > buttons_row;
    const bool may_move = overflows && !caption.is_hint && beside.width > 0;
    if (may_move && draw_beside_board(frame, top, caption, beside)) return;
    if (overflows && !caption.brief.empty()) {
        draw_caption(frame, top, {caption.brief, caption.style, caption.is_hint}, beside);
        return;
    }
    if (overflows && caption.is_hint) return;
    // All the lines share one centre, which moves inwards if the widest line would not fit.
    int widest = 0;
    for (const std::string& line : lines) widest = std::max(widest, text_width(line));
    const int x = std::max(widest / 2, std::min(top.x, window.width - (widest + 1) / 2));
    int y = std::max(0, std::min(top.y, buttons_row - count));
    for (const std::string& line : lines) {
        if (y == buttons_row) break;
        frame.clear({0, y, window.width, 1});
        frame.write_centred({x, y++}, line, caption.style);
    }
}

}  // namespace tictactoe::ui
