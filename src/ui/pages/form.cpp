#include "ui/pages/form.hpp"

#include <algorithm>

#include "support/strings/utf8.hpp"
#include "ui/pages/text_field.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

constexpr int title_width = 10;

Style chosen_style(bool row_is_selected) {
    return row_is_selected ? styles::reversed(styles::strong) : styles::strong;
}

void draw_every_option(Frame& frame, Point at, const FormRow& row, std::size_t index,
                       bool selected) {
    for (std::size_t option = 0; option < row.options.size(); ++option) {
        const std::string& label = row.options[option];
        const int end = option == row.chosen
                            ? frame.write(at, "[" + label + "]", chosen_style(selected))
                            : frame.write(at, " " + label + " ", styles::faint);
        frame.on_click({at.x, at.y, end - at.x, 1}, ListItem{index, option});
        if (selected && option == row.chosen) frame.cursor = {at.x + 1, at.y};
        at.x = end;
    }
}

/// Draws only the chosen option, between two arrows. This is used in a narrow window.
void draw_one_option(Frame& frame, Point at, const FormRow& row, std::size_t index, bool selected) {
    const std::size_t count = row.options.size();
    frame.write(at, "‹", styles::faint);
    frame.on_click({at.x, at.y, 1, 1}, ListItem{index, (row.chosen + count - 1) % count});
    const Point label{at.x + 1, at.y};
    const int end = frame.write(label, row.options[row.chosen], chosen_style(selected));
    frame.write({end, at.y}, "›", styles::faint);
    frame.on_click({label.x, at.y, end + 1 - label.x, 1},
                   ListItem{index, (row.chosen + 1) % count});
    if (selected) frame.cursor = label;
}

void draw_text_field(Frame& frame, Point at, const FormRow& row, bool selected) {
    const int room = std::min(row.text_room, frame.size().width - at.x - 2);
    std::string_view tail = *row.text;
    // While the player types, the end of a long text stays in view.
    while (selected && !tail.empty() && text_width(tail) >= room) strings::take_character(tail);
    frame.fill({at.x + 1, at.y, room, 1}, "_", styles::faint);
    const int end = frame.write({at.x + 1, at.y}, shorten(tail, room - 1), row.text_style);
    if (!selected) return;
    frame.cursor = {end, at.y};
    frame.write(frame.cursor, " ", styles::reversed(styles::plain));
}

}  // namespace

int full_width(const std::vector<FormRow>& rows) {
    int widest = 0;
    for (const FormRow& row : rows) {
        int width = title_width + (row.text ? row.text_room + 2 : 0);
        for (const std::string& option : row.options) width += text_width(option) + 2;
        widest = std::max(widest, width);
    }
    return widest;
}

void draw_form_row(Frame& frame, Point at, const FormRow& row, std::size_t index, bool selected,
                   bool wide) {
    const Point value{at.x + title_width, at.y};
    frame.on_click({at.x, at.y, frame.size().width - 2 * at.x, 1}, ListItem{index, row.chosen});
    if (!row.text && row.options.empty()) {
        frame.write(at, row.title + " ›", selected ? chosen_style(true) : styles::plain);
        if (selected) frame.cursor = at;
        return;
    }
    frame.write(at, row.title, selected ? styles::strong : styles::plain);
    if (row.text)
        draw_text_field(frame, value, row, selected);
    else if (wide)
        draw_every_option(frame, value, row, index, selected);
    else
        draw_one_option(frame, value, row, index, selected);
}

void Form::handle(Input input) {
    const auto* const clicked = std::get_if<ListItem>(&input);
    if (clicked)
        selected_ = clicked->row;
    else if (is(input, Key::Tab))
        selected_ = (selected_ + 1) % rows_.size();
    else
        selected_ = stepped(selected_, vertical_step(input), rows_.size());

    FormRow& row = rows_.at(selected_);
    if (row.text) row.text = typed_into(*row.text, input, row.max_length);
    if (row.options.empty()) return;
    row.chosen =
        clicked ? clicked->option : stepped(row.chosen, horizontal_step(input), row.options.size());
}

void Form::paste(std::string_view text) {
    FormRow& row = rows_.at(selected_);
    if (row.text) row.text = pasted_into(*row.text, text, row.max_length);
}

void Form::draw(Frame& frame, const std::string& problem) const {
    const Size window = frame.size();
    const int width = full_width(rows_);
    const int spacing = window.height >= 15 ? 2 : 1;
    const int height = spacing * static_cast<int>(rows_.size());
    Point at{std::max(0, window.width - width) / 2, std::max(1, (window.height - height) / 2 - 1)};
    for (std::size_t index = 0; index < rows_.size(); ++index, at.y += spacing)
        draw_form_row(frame, at, rows_[index], index, index == selected_, width <= window.width);
    draw_caption(
        frame, {window.width / 2, at.y},
        problem.empty() ? hint(selected_row().description) : Caption{problem, styles::strong});
}

}  // namespace tictactoe::ui
