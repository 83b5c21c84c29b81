#include <algorithm>
#include <cassert>

#include "session/match/settings.hpp"
#include "ui/pages/input.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/typing.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"
#include "ui/views/layout.hpp"

namespace tictactoe::ui {
namespace {

constexpr int title_width = 10;
constexpr int most_rows = 9;

/// A choice among options, a name to type, or the way to another page.
struct MenuRow {
    std::string title;
    std::optional<Field> field;
    std::vector<std::string> options;
    std::size_t chosen = 0;
    std::optional<Request> leads_to;
    bool has_more = false;  ///< Some options are left out, because they do not fit the window.

    std::optional<Player> named() const {
        if (field != Field::XName && field != Field::OName) return std::nullopt;
        return field == Field::XName ? Player::X : Player::O;
    }
};

std::string option_label(const std::string& option) {
    return option.starts_with("bot:") ? "Bot" : strings::capitalised(option);
}

/// A value that the command line gave is offered too, so that it can be gone back to.
MenuRow choice_row(std::string title, Field field, std::vector<std::string> options,
                   const Setup& draft, const Setup& current) {
    if (std::ranges::count(options, setting_of(current, field)) == 0)
        options.push_back(setting_of(current, field));
    const auto chosen = static_cast<std::size_t>(
        std::ranges::find(options, setting_of(draft, field)) - options.begin());
    return {std::move(title), field, options, std::min(chosen, options.size() - 1)};
}

std::vector<MenuRow> menu_rows(const Setup& draft, const Setup& current, Size window) {
    const std::vector<std::string> kinds{"human", "easy", "medium", "hard"};
    std::vector<std::string> sizes{"3x3", "4x4", "6x6", "9x9", "15x15", "19x19"};
    const auto too_large = std::erase_if(sizes, [&](const std::string& size) {
        return !fits({GameKind::Classic, *parse_size(size)}, window);
    });
    std::vector<std::string> games;
    for (const GameKind kind : game_kinds)
        if (fits({kind}, window)) games.push_back(to_string(kind));
    std::vector<MenuRow> rows{
        {"X's name", Field::XName},
        {"O's name", Field::OName},
        choice_row("X plays", Field::X, kinds, draft, current),
        choice_row("O plays", Field::O, kinds, draft, current),
        choice_row("Opener", Field::First, {"x", "o", "in turn", "toss"}, draft, current),
        choice_row("Game", Field::Game, games, draft, current)};
    rows.back().has_more = games.size() < game_kinds.size();
    if (applies_to(draft, Field::Size)) {
        rows.push_back(choice_row("Board", Field::Size, sizes, draft, current));
        rows.back().has_more = too_large > 0;
    }
    rows.push_back({.title = "Lessons", .leads_to = Request::Learn});
    rows.push_back({.title = "Past matches", .leads_to = Request::Past});
    return rows;
}

/// These rows are in the same place whatever is chosen.
std::size_t row_of(Field field) {
    assert(field != Field::Size);
    return static_cast<std::size_t>(std::ranges::find(settable_fields, field) -
                                    settable_fields.begin());
}

/// What the row's choice means, in one line.
std::string meaning_of(const MenuRow& row, const Setup& draft) {
    if (row.leads_to == Request::Learn) return "Enter starts five short lessons on never losing.";
    if (row.leads_to == Request::Past) return "Enter lists the saved matches, to continue one.";
    if (row.named()) return "Type a name. Up and Down move on.";
    if (row.field == Field::Game) return messages::messages_for(draft.variant.kind).idea();
    if (row.field == Field::Size) return messages::describe(draft.variant) + ".";
    const std::string& value = row.options[row.chosen];
    if (value == "human") return "A person at this keyboard.";
    if (value == "easy") return "The computer, as a beginner plays.";
    if (value == "medium") return "The computer. It blocks, but can be tricked.";
    if (value == "hard") return "The computer, as well as it can play.";
    if (value.starts_with("bot:")) return "The program " + strings::quote(value.substr(4)) + ".";
    if (value == "in turn") return "The opener changes after each game.";
    if (value == "toss") return "Rock, paper, scissors decides who opens.";
    return strings::capitalised(value) + (row.field == Field::First ? " opens every game." : ".");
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

int full_width(const std::vector<MenuRow>& rows) {
    int widest = 0;
    for (const MenuRow& row : rows) {
        int width = title_width;
        for (const std::string& option : row.options) width += text_width(option_label(option)) + 2;
        widest = std::max(widest, width);
    }
    return widest;
}

Style chosen_style(bool on_this_row) {
    return on_this_row ? styles::reversed(styles::strong) : styles::strong;
}

void draw_every_option(Frame& frame, Point at, const MenuRow& row, std::size_t index, bool active) {
    for (std::size_t option = 0; option < row.options.size(); ++option) {
        const std::string label = option_label(row.options[option]);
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
    const int end = frame.write(label, option_label(row.options[row.chosen]), chosen_style(active));
    frame.write({end, at.y}, "›", styles::faint);
    frame.on_click({label.x, at.y, end + 1 - label.x, 1},
                   MenuOption{index, (row.chosen + 1) % count});
    if (active) frame.cursor = label;
}

void draw_name(Frame& frame, Point at, const std::string& name, Player player, bool active) {
    const int room = std::min(static_cast<int>(longest_name) + 1, frame.size().width - at.x - 1);
    frame.fill({at.x + 1, at.y, room, 1}, "_", styles::faint);
    const int end = frame.write({at.x + 1, at.y}, shorten(name, room - 1), styles::of(player));
    if (!active) return;
    frame.cursor = {end, at.y};
    frame.write(frame.cursor, " ", styles::reversed(styles::plain));
}

/// The players, the opener and the board. It offers only boards that fit the window.
class MenuPage final : public Page {
public:
    MenuPage(const Setup& setup, Field first_row)
        : draft_(setup),
          names_{setup.players.x.name, setup.players.o.name},
          row_(row_of(first_row)) {}

    bool takes_text() const override { return row_ < both_players.size(); }

    void draw(Frame& frame, const Context& context) const override {
        const Size window = frame.size();
        const Setup draft = chosen(context);
        const std::vector<MenuRow> rows = menu_rows(draft, context.state().setup, window);
        const int width = full_width(menu_rows({}, context.state().setup, window));
        const bool wide = width <= window.width;
        const int room = window.height - (window.height >= 12 ? 6 : 2);
        const int pitch = 2 * most_rows - 1 <= room ? 2 : 1;
        const std::size_t count = std::min(rows.size(), static_cast<std::size_t>(room));
        const std::size_t first = row_ < count ? 0 : row_ + 1 - count;
        const int height = pitch * (std::min(most_rows, room) - 1) + 1;
        Point at{(window.width - (wide ? width : std::min(window.width, 32))) / 2,
                 (window.height >= 12 ? 2 : 1) + (room - height) / 2};
        const int caption_row = at.y + height + 1;
        for (std::size_t index = first; index < first + count; ++index, at.y += pitch)
            draw_row(frame, at, rows[index], index, wide);
        const MenuRow& active = rows[std::min(row_, rows.size() - 1)];
        const char* const below = first + count < rows.size() ? "more ▼" : "";
        draw_title(frame, "Menu", active.has_more ? "a larger window has more" : below);
        draw_buttons(frame, {{"Enter", "Done", Key::Enter}, {"Esc", "Cancel", Key::Escape, 1}});
        draw_caption(frame, {window.width / 2, caption_row}, hint(meaning_of(active, draft)));
        if (window.width >= 60 && window.height >= 12)
            draw_caption(frame, {window.width / 2, caption_row + 1},
                         {consequence_of(draft, context.state())});
    }

    Response handle(Gesture gesture, const Context& context) override {
        draft_ = chosen(context);
        const std::vector<MenuRow> rows = menu_rows(draft_, context.state().setup, context.window);
        const auto* const clicked = std::get_if<MenuOption>(&gesture);
        row_ = std::min(clicked ? clicked->row : row_, rows.size() - 1);
        const MenuRow& row = rows[row_];
        if (is(gesture, Key::Escape)) return {.close = true};
        if (row.leads_to && (clicked || is(gesture, Key::Enter)))
            return finish(context, row.leads_to == Request::Past
                                       ? past_page(context.session)
                                       : lessons_page(lessons::Lesson::Win, context.session));
        const bool on_to_second_name =
            row.named() == Player::X && names_.o.empty() && draft_.is_person(Player::O);
        if (is(gesture, Key::Enter) && !on_to_second_name) return finish(context);
        if (is(gesture, Request::Menu) && !row.named()) return finish(context);

        if (row.named())
            names_[*row.named()] = typed_into(names_[*row.named()], gesture, longest_name);
        if (!row.options.empty())
            choose(row,
                   clicked ? clicked->option
                           : stepped(row.chosen, across(gesture), row.options.size()),
                   context);
        if (is(gesture, Key::Tab) || is(gesture, Key::Enter)) row_ = (row_ + 1) % rows.size();
        row_ = stepped(row_, down(gesture), rows.size());
        return {};
    }

private:
    void draw_row(Frame& frame, Point at, const MenuRow& row, std::size_t index, bool wide) const {
        const bool active = index == row_;
        const Point value{at.x + title_width, at.y};
        frame.on_click({at.x, at.y, frame.size().width - 2 * at.x, 1},
                       MenuOption{index, row.chosen});
        if (row.leads_to) {
            frame.write(at, row.title + " ›", active ? chosen_style(true) : styles::plain);
            if (active) frame.cursor = at;
            return;
        }
        frame.write(at, row.title, active ? styles::strong : styles::plain);
        if (row.named())
            draw_name(frame, value, names_[*row.named()], *row.named(), active);
        else if (wide)
            draw_every_option(frame, value, row, index, active);
        else
            draw_one_option(frame, value, row, index, active);
    }

    void choose(const MenuRow& row, std::size_t option, const Context& context) {
        if (option == row.chosen) return;
        draft_ = *with_setting(draft_, *row.field, row.options[option]);
        // Going back to the board in play brings back its run to win, and the opener likewise.
        const Setup& current = context.state().setup;
        if (draft_.variant.kind == current.variant.kind &&
            (row.field == Field::Game ||
             setting_of(draft_, Field::Size) == setting_of(current, Field::Size)))
            draft_.variant.rules = current.variant.rules;
        if (draft_.alternate && current.alternate) draft_.first = current.first;
    }

    Response finish(const Context& context, std::unique_ptr<Page> next = nullptr) const {
        Response response = turning_to(std::move(next));
        if (chosen(context) != context.state().setup) response.command = chosen(context);
        return response;
    }

    /// The draft with its names, less a board that the window has since become too small for.
    Setup chosen(const Context& context) const {
        Setup setup = draft_;
        if (!fits(setup.variant, context.window)) setup.variant = context.state().setup.variant;
        for (const Player player : both_players)
            if (const auto name = parse_name(names_[player])) setup.players[player].name = *name;
        return setup;
    }

    Setup draft_;
    PerPlayer<std::string> names_;  ///< As typed so far.
    std::size_t row_;
};

}  // namespace

std::unique_ptr<Page> menu_page(const Setup& setup, Field first_row) {
    return std::make_unique<MenuPage>(setup, first_row);
}

}  // namespace tictactoe::ui
