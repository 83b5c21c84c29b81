#include <algorithm>

#include "tui/chrome.hpp"
#include "tui/gestures.hpp"
#include "tui/layout.hpp"
#include "tui/page.hpp"
#include "tui/text.hpp"
#include "wording/phrases.hpp"

namespace tictactoe::tui {
namespace {

constexpr int title_width = 10;

struct MenuRow {
    struct Option {
        std::string label;
        Setup setup;  ///< The draft, with this option chosen.
    };

    std::string title;
    std::vector<Option> options;
    std::size_t chosen = 0;
};

template <class Value>
std::string label_for(Value value) {
    return strings::capitalised(to_string(value));
}

/// The run shows only where it is not the usual one.
std::string label_for(const Rules& rules) {
    const std::string size = size_name(rules);
    return *parse_size(size) == rules ? size : size + "/" + std::to_string(rules.win_length());
}

std::vector<Rules> boards(const Rules& current, Size window) {
    std::vector<Rules> offered;
    for (const char* const size : {"3", "4", "6", "9", "15", "19"})
        if (const Rules rules = *parse_size(size); fits(rules, window)) offered.push_back(rules);
    if (std::ranges::count(offered, current) == 0) offered.push_back(current);
    return offered;
}

/// A row with an option for each value of the part of a Setup that `part` gives.
template <class Values, class Part>
MenuRow row_of(std::string title, Setup draft, const Values& values, Part part) {
    MenuRow row{std::move(title)};
    const auto current = part(draft);
    for (const auto& value : values) {
        if (value == current) row.chosen = row.options.size();
        part(draft) = value;
        row.options.push_back({label_for(value), draft});
    }
    return row;
}

int full_width(const std::vector<MenuRow>& rows) {
    int widest = 0;
    for (const MenuRow& row : rows) {
        int width = title_width;
        for (const auto& option : row.options) width += text_width(option.label) + 2;
        widest = std::max(widest, width);
    }
    return widest;
}

Style chosen_style(bool on_this_row) {
    return on_this_row ? styles::reversed(styles::strong) : styles::strong;
}

void draw_every_option(Frame& frame, Point at, const MenuRow& row, std::size_t index, bool active) {
    for (std::size_t option = 0; option < row.options.size(); ++option) {
        const std::string& label = row.options[option].label;
        const int end = option == row.chosen
                            ? frame.write(at, "[" + label + "]", chosen_style(active))
                            : frame.write(at, " " + label + " ", styles::faint);
        frame.on_click({at.x, at.y, end - at.x, 1}, MenuOption{index, option});
        if (active && option == row.chosen) frame.cursor = {at.x + 1, at.y};
        at.x = end;
    }
}

/// For a narrow window: the chosen option between two arrows.
void draw_one_option(Frame& frame, Point at, const MenuRow& row, std::size_t index, bool active) {
    const std::size_t count = row.options.size();
    frame.write(at, "‹", styles::faint);
    frame.on_click({at.x, at.y, 1, 1}, MenuOption{index, (row.chosen + count - 1) % count});
    const Point label{at.x + 1, at.y};
    const int end = frame.write(label, row.options[row.chosen].label, chosen_style(active));
    frame.write({end, at.y}, "›", styles::faint);
    frame.on_click({label.x, at.y, end + 1 - label.x, 1},
                   MenuOption{index, (row.chosen + 1) % count});
    if (active) frame.cursor = label;
}

std::vector<MenuRow> menu_rows(const Setup& draft, const Setup& current, Size window) {
    return {row_of("X plays", draft, built_in_occupants,
                   [](Setup& setup) -> auto& { return setup.players.x.occupant; }),
            row_of("O plays", draft, built_in_occupants,
                   [](Setup& setup) -> auto& { return setup.players.o.occupant; }),
            row_of("Opener", draft, firsts, [](Setup& setup) -> auto& { return setup.first; }),
            row_of("Board", draft, boards(current.variant.rules, window),
                   [](Setup& setup) -> auto& { return setup.variant.rules; })};
}

/// The players, the opener and the board. It offers only boards that fit the window.
class MenuPage final : public Page {
public:
    explicit MenuPage(Setup setup) : draft_(std::move(setup)) {}

    void draw(Frame& frame, const Context& context) const override {
        const Size window = frame.size();
        const Setup draft = chosen(context);
        const std::vector<MenuRow> rows = menu_rows(draft, context.state().setup, window);
        const bool wide = full_width(rows) <= window.width;
        const int pitch = window.height >= 12 ? 2 : 1;
        const int height = pitch * static_cast<int>(rows.size());
        Point at{(window.width - (wide ? full_width(rows) : 20)) / 2,
                 std::max(1, (window.height - height - 2) / 2)};
        for (std::size_t index = 0; index < rows.size(); ++index, at.y += pitch) {
            const bool active = index == row_;
            frame.write(at, rows[index].title, active ? styles::strong : styles::plain);
            if (wide)
                draw_every_option(frame, {at.x + title_width, at.y}, rows[index], index, active);
            else
                draw_one_option(frame, {at.x + title_width, at.y}, rows[index], index, active);
        }
        draw_title(frame, "Menu", wording::describe(draft.variant));
        draw_buttons(frame, {{"Enter", "Done", Key::Enter}, button(Request::Quit, 1)});
        draw_caption(frame, {window.width / 2, at.y},
                     draft == context.state().setup ? hint("Arrows choose.")
                                                    : Caption{"Closing starts a new match."});
    }

    Response handle(Gesture gesture, const Context& context) override {
        const Setup& current = context.state().setup;
        draft_ = chosen(context);
        if (closes(gesture, Request::Menu)) {
            if (draft_ == current) return {.close = true};
            return {.close = true, .command = draft_};
        }
        const std::vector<MenuRow> rows = menu_rows(draft_, current, context.window);
        const auto* const clicked = std::get_if<MenuOption>(&gesture);
        row_ = clicked ? clicked->row : stepped(row_, down(gesture), rows.size());
        const MenuRow& row = rows[row_];
        const std::size_t option =
            clicked ? clicked->option : stepped(row.chosen, across(gesture), row.options.size());
        draft_ = row.options[option].setup;
        return {};
    }

private:
    /// The draft, less a board that the window has since become too small for.
    Setup chosen(const Context& context) const {
        Setup setup = draft_;
        if (!fits(setup.variant.rules, context.window))
            setup.variant = context.state().setup.variant;
        return setup;
    }

    Setup draft_;
    std::size_t row_ = 1;  // On O, the seat most often changed.
};

}  // namespace

std::unique_ptr<Page> menu_page(const Setup& setup) {
    return std::make_unique<MenuPage>(setup);
}

}  // namespace tictactoe::tui
