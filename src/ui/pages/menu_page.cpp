#include <algorithm>
#include <array>
#include <utility>

#include "ui/pages/form.hpp"
#include "ui/pages/menu_rows.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/text_field.hpp"
#include "ui/views/chrome.hpp"
#include "ui/views/layout.hpp"

namespace tictactoe::ui {
namespace {

using MenuRows = std::vector<MenuRowContent>;

/// Each of the two seats has a row for a name or a row for a level, but never both.
constexpr std::size_t most_rows = static_cast<std::size_t>(MenuRow::Join) + 1 - 2;
/// If there is room, a blank line comes before each of these parts of the menu.
constexpr std::array group_starts{MenuRow::XPlayer, MenuRow::Opener, MenuRow::NewMatch};

auto group_of(MenuRow row) {
    return std::ranges::upper_bound(group_starts, row) - group_starts.begin();
}

std::string consequence_of(const Setup& draft, const Context& context) {
    const MatchState& state = context.state();
    if (draft == state.setup) return "";
    switch (effect_of(draft, state)) {
        case SetupEffect::Amends:
            if (context.status.has_results && !keeps_players(state.setup, draft))
                return "This starts a new match, with the score carried over.";
            return "The game and the score stay.";
        case SetupEffect::StartsGame: return "This starts the next game. The score stays.";
        case SetupEffect::StartsMatch: break;
    }
    return "This starts a new match.";
}

/// Returns the name that the forms offer for the person at this keyboard.
std::string own_name(const Setup& setup) {
    for (const Player player : both_players)
        if (setup.is_person(player)) return setup.players[player].name;
    return "";
}

std::size_t index_of(MenuRow id, const MenuRows& rows) {
    // If the row has disappeared, the one after it takes its place.
    const auto found = std::ranges::lower_bound(rows, id, {}, &MenuRowContent::id);
    return static_cast<std::size_t>(found - rows.begin());
}

/// Returns whether a name could start with this byte. Every byte outside ASCII counts as a letter.
bool is_letter(char byte) {
    return strings::only(strings::lower({&byte, 1}), "abcdefghijklmnopqrstuvwxyz") ||
           static_cast<unsigned char>(byte) >= 0x80U;
}

/// This page edits a copy of the match's settings, and submits the copy when it is closed.
class MenuPage final : public Page {
public:
    MenuPage(const Context& context, MenuRow selected)
        : draft_{context.state().setup, context.status.coaching},
          names_{draft_.setup.players.x.name, draft_.setup.players.o.name},
          selected_(context.status.link && context.status.link->ended ? MenuRow::Leave : selected) {
    }

    bool takes_text() const override { return true; }

    std::vector<std::string> help(const Context& context) const override {
        const std::string keys =
            "Up and Down pick a row, and Left and Right change it. To put in a name, just type or "
            "paste it; Delete empties it. Enter keeps your changes, and Esc drops them.";
        if (context.status.link)
            return {keys,
                    "You can change your own name at any time. Between games the host can change "
                    "the game, which starts a new match on both terminals.",
                    "Disconnect goes back to playing at this keyboard. To go on another day, one "
                    "of you chooses Host a match, and continues the saved match there."};
        return {keys,
                "A new name keeps the score. Another player, game or board starts a new match, and "
                "U brings the old one back.",
                "On a row that ends in ›, Enter opens another page. To play a friend on another "
                "machine, one of you hosts a match and the other joins it."};
    }

    void draw(Frame& frame, const Context& context) const override {
        const Size window = frame.size();
        const Setup draft = valid_setup(context);
        const MenuRows rows = rows_for(draft, context);
        const std::size_t selected = index_of(selected_, rows);

        // The size is that of the longest menu, so that the rows do not shift as choices change.
        const int width = widest_menu(context);
        const bool wide = width <= window.width;
        const std::size_t tallest = context.status.link ? most_connected_rows : most_rows;
        const int room = window.height - (window.height >= 12 ? 6 : 2);
        const bool has_gaps = tallest + group_starts.size() <= static_cast<std::size_t>(room);
        const std::size_t count = std::min(rows.size(), static_cast<std::size_t>(room));
        const std::size_t first = selected < count ? 0 : selected + 1 - count;
        const int height =
            std::min(room, static_cast<int>(tallest + (has_gaps ? group_starts.size() : 0)));
        Point at{(window.width - (wide ? width : std::min(window.width, 32))) / 2,
                 (window.height >= 12 ? 2 : 1) + (room - height) / 2};
        const int caption_row = at.y + height + 1;
        for (std::size_t index = first; index < first + count; ++index, ++at.y) {
            if (has_gaps && index > 0 && group_of(rows[index].id) != group_of(rows[index - 1].id))
                ++at.y;
            draw_form_row(frame, at, rows[index].shown, index, index == selected, wide);
        }

        const char* const below = first + count < rows.size() ? "more ▼" : "";
        draw_title(frame, "Menu",
                   rows[selected].has_hidden_options ? "a larger window has more" : below);
        const char* const enter = leads_to_other_name(rows[selected], context) ? "Next" : "Done";
        draw_buttons(frame, {{"Enter", enter, Key::Enter}, {"Esc", "Cancel", Key::Escape, 1}});
        draw_caption(frame, {window.width / 2, caption_row},
                     hint(rows[selected].shown.description));
        if (window.width >= 60 && window.height >= 12)
            draw_caption(frame, {window.width / 2, caption_row + 1},
                         {consequence_of(to_submit(draft, rows[selected], context), context)});
    }

    Effects handle(Input input, const Context& context) override {
        draft_.setup = valid_setup(context);
        const auto* const typed = std::get_if<char>(&input);
        if (typed == nullptr || selected_name(context)) {
            letters_.clear();
            return act(input, context);
        }
        if (is(input, Control::Help)) return {open_help(help(context))};
        if (*typed == ' ') return handle(Key::Enter, context);
        if (!is_letter(*typed)) return {};

        // Letters such as j and l move as the arrows do. Any other letter shows that the player is
        // typing a name, so those moves are undone and all the letters go into the name.
        if (letters_.empty()) before_letters_ = draft_;
        letters_ += *typed;
        if (const auto arrow = key_for_letter(*typed)) return act(*arrow, context);
        draft_ = before_letters_;
        if (!has_name_row()) return {};
        std::string& name = start_name(context);
        for (const char letter : std::exchange(letters_, ""))
            name = typed_into(name, letter, longest_name);
        return {};
    }

    Effects paste(std::string_view text, const Context& context) override {
        letters_.clear();
        draft_.setup = valid_setup(context);
        if (const auto invitation = net::find_invitation(text)) {
            if (context.status.link) return {};
            return close_for(open_join_form(own_name(draft_.setup), invitation), context);
        }
        if (pasted_into("", text, longest_name).empty() || !has_name_row()) return {};
        const std::optional<Player> player = selected_name(context);
        std::string& name = player ? names_[*player] : start_name(context);
        name = pasted_into(name, text, longest_name);
        return {};
    }

private:
    struct Draft {
        Setup setup;
        bool coaching = false;
    };

    /// Across two terminals there are only a name, the game, the board and Disconnect.
    static constexpr std::size_t most_connected_rows = 4;

    MenuRows rows_for(const Setup& setup, const Context& context) const {
        const std::optional<Link>& link = context.status.link;
        MenuRows rows =
            link ? connected_menu_rows(setup, context.state(), link->player, context.window)
                 : menu_rows(setup, draft_.coaching, context.state().setup, context.window);
        for (MenuRowContent& row : rows)
            if (row.name_of) row.shown.text = names_[*row.name_of];
        return rows;
    }

    int widest_menu(const Context& context) const {
        Setup setup = context.state().setup;
        if (!context.status.link || context.state().between_games()) setup = {};
        int width = 0;
        for (const MenuRowContent& row : rows_for(setup, context))
            width = std::max(width, full_width({row.shown}));
        return width;
    }

    bool has_name_row() const {
        return !draft_.setup.is_computer(Player::X) || !draft_.setup.is_computer(Player::O);
    }

    std::optional<Player> selected_name(const Context& context) const {
        const MenuRows rows = rows_for(draft_.setup, context);
        return rows[index_of(selected_, rows)].name_of;
    }

    /// Selects and empties the name that a player most likely means: their own across two
    /// terminals, or else that of the first person who has none.
    std::string& start_name(const Context& context) {
        const Setup& setup = draft_.setup;
        const bool only_o_is_nameless = !names_.x.empty() && names_.o.empty();
        const bool means_o =
            setup.is_computer(Player::X) ||
            (setup.is_person(Player::O) && (!setup.is_person(Player::X) || only_o_is_nameless));
        Player player = means_o ? Player::O : Player::X;
        if (const auto link = context.status.link) player = link->player;
        selected_ = player == Player::X ? MenuRow::XName : MenuRow::OName;
        names_[player].clear();
        return names_[player];
    }

    Effects act(Input input, const Context& context) {
        if (is(input, Key::Escape)) return {effect::Close{}};
        const MenuRows rows = rows_for(draft_.setup, context);
        const auto* const clicked = std::get_if<ListItem>(&input);
        const std::size_t index = clicked ? clicked->row : index_of(selected_, rows);
        const MenuRowContent& row = rows.at(index);

        selected_ = row.id;
        if (row.id >= MenuRow::NewMatch && (clicked || is(input, Key::Enter))) {
            if (row.id == MenuRow::Leave) return {effect::Close{}, disconnect(context)};
            const Effect next = effect_of_row(row.id, context);
            draft_.setup = to_submit(draft_.setup, row, context);
            return close_for(next, context);
        }
        if (is(input, Key::Enter)) {
            if (!leads_to_other_name(row, context)) return close_and_submit(context);
            input = Key::Down;
        }
        edit(rows, index, input);
        return {};
    }

    void edit(const MenuRows& rows, std::size_t index, Input input) {
        std::vector<FormRow> shown;
        shown.reserve(rows.size());
        for (const MenuRowContent& row : rows) shown.push_back(row.shown);
        Form form(shown, index);
        form.handle(input);

        const MenuRowContent& row = rows.at(form.selected());
        const FormRow& edited = form.selected_row();
        selected_ = row.id;
        if (row.name_of) names_[*row.name_of] = *edited.text;
        if (edited.chosen == row.shown.chosen) return;
        draft_.setup = row.setups.at(edited.chosen);
        if (row.id == MenuRow::Coach) draft_.coaching = edited.chosen == 1;
    }

    Effects close_and_submit(const Context& context) const {
        Effects effects{effect::Close{}};
        if (draft_.setup != context.state().setup) effects.emplace_back(Command{draft_.setup});
        if (draft_.coaching != context.status.coaching)
            effects.emplace_back(request::SetCoaching{draft_.coaching});
        return effects;
    }

    /// Returns whether Enter in this row goes on to O's name, instead of closing the menu.
    bool leads_to_other_name(const MenuRowContent& row, const Context& context) const {
        return row.name_of == Player::X && !context.status.link && names_.o.empty() &&
               draft_.setup.is_person(Player::O);
    }

    /// Returns the settings that Enter in this row submits. A game that was selected only for its
    /// puzzles or to be hosted leaves this match as it is.
    static Setup to_submit(Setup draft, const MenuRowContent& row, const Context& context) {
        if (row.id == MenuRow::Puzzles || row.id == MenuRow::Host)
            draft.variant = context.state().setup.variant;
        return draft;
    }

    Effect effect_of_row(MenuRow row, const Context& context) const {
        const Setup& setup = draft_.setup;
        switch (row) {
            case MenuRow::Lessons: return open_training(context, Lessons{});
            case MenuRow::Puzzles: return open_puzzles(context, setup.variant);
            case MenuRow::PastMatches: return open_past(context);
            case MenuRow::Host: return open_host_form(context, setup.variant, own_name(setup));
            case MenuRow::Join: return open_join_form(own_name(setup));
            default: return request_of(Control::NewMatch);
        }
    }

    Effects close_for(const Effect& next, const Context& context) const {
        Effects effects = close_and_submit(context);
        effects.push_back(next);
        return effects;
    }

    /// Returns the draft's settings with the names that have been typed. If the window has become
    /// too small for the draft's board, the match's board takes its place.
    Setup valid_setup(const Context& context) const {
        const Setup& current = context.state().setup;
        Setup setup = draft_.setup;
        if (!fits(setup.variant, context.window)) setup.variant = current.variant;
        for (const Player player : both_players)
            if (const auto name = parse_name(names_[player])) setup.players[player].name = *name;
        const std::optional<Link> link = context.status.link;
        if (!link) return setup;

        // The other terminal can change the match while the menu is open.
        Setup shared = current;
        shared.players[link->player].name = setup.players[link->player].name;
        if (link->player == Player::X && context.state().between_games())
            shared.variant = setup.variant;
        return shared;
    }

    Draft draft_;
    /// These may end in a space or in half a character, so they are not yet valid names.
    PerPlayer<std::string> names_;
    MenuRow selected_;
    /// These letters have just been taken as arrows, but may turn out to be the start of a name.
    std::string letters_;
    Draft before_letters_;
};

}  // namespace

effect::Open open_menu(const Context& context, MenuRow selected) {
    return {std::make_shared<MenuPage>(context, selected)};
}

}  // namespace tictactoe::ui
