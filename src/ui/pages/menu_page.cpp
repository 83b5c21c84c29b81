#include <algorithm>
#include <array>

#include "ui/pages/menu_rows.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/text_field.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"
#include "ui/views/layout.hpp"

namespace tictactoe::ui {
namespace {

using MenuRows = std::vector<MenuRowContent>;

constexpr int title_width = 10;
constexpr std::size_t most_rows = static_cast<std::size_t>(MenuRow::PastMatches) + 1;
/// If there is room, a blank line comes before each of these parts of the menu.
constexpr std::array group_starts{MenuRow::XPlayer, MenuRow::Opener, MenuRow::Lessons};

auto group_of(MenuRow row) {
    return std::ranges::upper_bound(group_starts, row) - group_starts.begin();
}

std::string consequence_of(const Setup& draft, const MatchState& state) {
    if (draft == state.setup) return "";
    switch (effect_of(draft, state)) {
        case SetupEffect::Amends: return "The game and the score stay.";
        case SetupEffect::StartsGame: return "This starts the next game. The score stays.";
        case SetupEffect::StartsMatch: break;
    }
    return "This starts a new match.";
}

/// Returns the width that is needed to show every option of every row.
int full_width(const MenuRows& rows) {
    int widest = 0;
    for (const MenuRowContent& row : rows) {
        int width = title_width;
        for (const MenuOption& option : row.options) width += text_width(option.label) + 2;
        widest = std::max(widest, width);
    }
    return widest;
}

Style chosen_style(bool row_is_selected) {
    return row_is_selected ? styles::reversed(styles::strong) : styles::strong;
}

void draw_every_option(Frame& frame, Point at, const MenuRowContent& row, std::size_t index,
                       bool selected) {
    for (std::size_t option = 0; option < row.options.size(); ++option) {
        const std::string& label = row.options[option].label;
        const int end = option == row.chosen
                            ? frame.write(at, "[" + label + "]", chosen_style(selected))
                            : frame.write(at, " " + label + " ", styles::faint);
        frame.on_click({at.x, at.y, end - at.x, 1}, ListItem{index, option});
        if (selected && option == row.chosen) frame.cursor = {at.x + 1, at.y};
        at.x = end;
    }
}

/// Draws only the chosen option, between two arrows. This is used in a narrow window.
void draw_one_option(Frame& frame, Point at, const MenuRowContent& row, std::size_t index,
                     bool selected) {
    const std::size_t count = row.options.size();
    frame.write(at, "‹", styles::faint);
    frame.on_click({at.x, at.y, 1, 1}, ListItem{index, (row.chosen + count - 1) % count});
    const Point label{at.x + 1, at.y};
    const int end = frame.write(label, row.options[row.chosen].label, chosen_style(selected));
    frame.write({end, at.y}, "›", styles::faint);
    frame.on_click({label.x, at.y, end + 1 - label.x, 1},
                   ListItem{index, (row.chosen + 1) % count});
    if (selected) frame.cursor = label;
}

void draw_name(Frame& frame, Point at, const std::string& name, Player player, bool selected) {
    const int room = std::min(static_cast<int>(longest_name) + 1, frame.size().width - at.x - 1);
    frame.fill({at.x + 1, at.y, room, 1}, "_", styles::faint);
    const int end = frame.write({at.x + 1, at.y}, shorten(name, room - 1), styles::of(player));
    if (!selected) return;
    frame.cursor = {end, at.y};
    frame.write(frame.cursor, " ", styles::reversed(styles::plain));
}

/// This page edits a copy of the match's settings, and submits the copy when it is closed.
class MenuPage final : public Page {
public:
    MenuPage(const Setup& setup, MenuRow selected)
        : draft_(setup), names_{setup.players.x.name, setup.players.o.name}, selected_(selected) {}

    bool takes_text() const override {
        return selected_ == MenuRow::XName || selected_ == MenuRow::OName;
    }

    void draw(Frame& frame, const Context& context) const override {
        const Size window = frame.size();
        const Setup draft = valid_draft(context);
        const MenuRows rows = menu_rows(draft, context.state().setup, window);
        const std::size_t selected = selected_index(rows);

        // The width is that of the longest menu, so that the rows do not shift as choices change.
        const int width = full_width(menu_rows({}, context.state().setup, window));
        const bool wide = width <= window.width;
        const int room = window.height - (window.height >= 12 ? 6 : 2);
        const bool has_gaps = most_rows + group_starts.size() <= static_cast<std::size_t>(room);
        const std::size_t count = std::min(rows.size(), static_cast<std::size_t>(room));
        const std::size_t first = selected < count ? 0 : selected + 1 - count;
        const int height =
            std::min(room, static_cast<int>(most_rows + (has_gaps ? group_starts.size() : 0)));
        Point at{(window.width - (wide ? width : std::min(window.width, 32))) / 2,
                 (window.height >= 12 ? 2 : 1) + (room - height) / 2};
        const int caption_row = at.y + height + 1;
        for (std::size_t index = first; index < first + count; ++index, ++at.y) {
            if (has_gaps && index > 0 && group_of(rows[index].id) != group_of(rows[index - 1].id))
                ++at.y;
            draw_row(frame, at, rows[index], index, index == selected, wide);
        }

        const char* const below = first + count < rows.size() ? "more ▼" : "";
        draw_title(frame, "Menu",
                   rows[selected].has_hidden_options ? "a larger window has more" : below);
        draw_buttons(frame, {{"Enter", "Done", Key::Enter}, {"Esc", "Cancel", Key::Escape, 1}});
        draw_caption(frame, {window.width / 2, caption_row}, hint(rows[selected].description));
        if (window.width >= 60 && window.height >= 12)
            draw_caption(frame, {window.width / 2, caption_row + 1},
                         {consequence_of(draft, context.state())});
    }

    Effects handle(Input input, const Context& context) override {
        draft_ = valid_draft(context);
        const MenuRows rows = menu_rows(draft_, context.state().setup, context.window);
        const auto* const clicked = std::get_if<ListItem>(&input);
        std::size_t index = clicked ? clicked->row : selected_index(rows);
        const MenuRowContent& row = rows.at(index);

        if (is(input, Key::Escape)) return {effect::Close{}};
        if (row.opens && (clicked || is(input, Key::Enter))) {
            // The game was selected only for its puzzles, so the match keeps its own.
            if (row.id == MenuRow::Puzzles) draft_.variant = context.state().setup.variant;
            Effects effects = close_and_submit(context);
            effects.push_back(*row.opens);
            return effects;
        }
        const bool o_needs_a_name =
            row.name_of == Player::X && names_.o.empty() && draft_.is_person(Player::O);
        if ((is(input, Key::Enter) && !o_needs_a_name) || (is(input, Action::Menu) && !row.name_of))
            return close_and_submit(context);

        edit(row, input);
        if (is(input, Key::Tab) || is(input, Key::Enter)) index = (index + 1) % rows.size();
        selected_ = rows[stepped(index, vertical_step(input), rows.size())].id;
        return {};
    }

private:
    /// If the selected row has disappeared, this returns the row after it.
    std::size_t selected_index(const MenuRows& rows) const {
        const auto found = std::ranges::lower_bound(rows, selected_, {}, &MenuRowContent::id);
        return static_cast<std::size_t>(found - rows.begin());
    }

    void draw_row(Frame& frame, Point at, const MenuRowContent& row, std::size_t index,
                  bool selected, bool wide) const {
        const Point value{at.x + title_width, at.y};
        frame.on_click({at.x, at.y, frame.size().width - 2 * at.x, 1}, ListItem{index, row.chosen});
        if (row.opens) {
            frame.write(at, row.title + " ›", selected ? chosen_style(true) : styles::plain);
            if (selected) frame.cursor = at;
            return;
        }
        frame.write(at, row.title, selected ? styles::strong : styles::plain);
        if (row.name_of)
            draw_name(frame, value, names_[*row.name_of], *row.name_of, selected);
        else if (wide)
            draw_every_option(frame, value, row, index, selected);
        else
            draw_one_option(frame, value, row, index, selected);
    }

    void edit(const MenuRowContent& row, Input input) {
        if (row.name_of)
            names_[*row.name_of] = typed_into(names_[*row.name_of], input, longest_name);
        if (row.options.empty()) return;
        const auto* const clicked = std::get_if<ListItem>(&input);
        const std::size_t option =
            clicked ? clicked->option
                    : stepped(row.chosen, horizontal_step(input), row.options.size());
        draft_ = row.options.at(option).setup;
    }

    Effects close_and_submit(const Context& context) const {
        if (draft_ == context.state().setup) return {effect::Close{}};
        return {effect::Close{}, effect::Submit{draft_}};
    }

    /// Returns the draft with the names that have been typed. If the window has become too small
    /// for the draft's board, the match's board takes its place.
    Setup valid_draft(const Context& context) const {
        Setup setup = draft_;
        if (!fits(setup.variant, context.window)) setup.variant = context.state().setup.variant;
        for (const Player player : both_players)
            if (const auto name = parse_name(names_[player])) setup.players[player].name = *name;
        return setup;
    }

    Setup draft_;
    /// These may end in a space or in half a character, so they are not yet valid names.
    PerPlayer<std::string> names_;
    MenuRow selected_;
};

}  // namespace

std::unique_ptr<Page> make_menu_page(const Setup& setup, MenuRow selected) {
    return std::make_unique<MenuPage>(setup, selected);
}

}  // namespace tictactoe::ui
