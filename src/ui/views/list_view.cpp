#include "ui/views/list_view.hpp"

#include <algorithm>
#include <cassert>

namespace tictactoe::ui {
namespace {

constexpr int widest_list = 76;

int top_row(Size window) {
    return window.height >= 12 ? 2 : 1;
}

/// Returns how many items fit above a caption of this many rows.
std::size_t visible_items(Size window, int caption_height) {
    return static_cast<std::size_t>(
        std::max(1, window.height - 3 * top_row(window) + 1 - caption_height));
}

}  // namespace

void draw_list(Frame& frame, std::size_t count, std::size_t selected, const Caption& caption,
               const DrawItem& draw_item, const std::string& details) {
    const Size window = frame.size();
    const int caption_height = std::min(
        caption_rows(window, caption.text) + caption_rows(window, details), window.height / 2);
    const std::size_t room = visible_items(window, caption_height);
    const std::size_t first = selected < room ? 0 : selected + 1 - room;

    const int width = std::min(window.width, widest_list);
    Rect row{(window.width - width) / 2, top_row(window), width, 1};
    for (std::size_t index = first; index < std::min(count, first + room); ++index, ++row.y) {
        const Style style = index == selected ? styles::reversed(styles::strong) : styles::plain;
        frame.fill(row, " ", style);
        draw_item(index, row, style);
        frame.on_click(row, ListItem{index});
        if (index == selected) frame.cursor = {row.x + 1, row.y};
    }
    const int caption_top =
        count == 0 ? (window.height - caption_height) / 2 : row.y + top_row(window) - 1;
    draw_caption(frame, {window.width / 2, caption_top}, caption);
    const int details_top = caption_top + caption_rows(window, caption.text);
    draw_caption(frame, {window.width / 2, details_top}, {.text = details, .is_hint = true});
}

std::size_t selection_after(Input input, std::size_t selected, std::size_t count, Size window) {
    assert(selected < count);
    const std::size_t page = visible_items(window, 1);
    if (const auto* const clicked = std::get_if<ListItem>(&input)) return clicked->row;
    if (is(input, Key::Home)) return 0;
    if (is(input, Key::End)) return count - 1;
    if (is(input, Key::PageUp)) return selected - std::min(selected, page);
    if (is(input, Key::PageDown)) return std::min(selected + page, count - 1);
    return stepped(selected, vertical_step(input), count);
}

}  // namespace tictactoe::ui
