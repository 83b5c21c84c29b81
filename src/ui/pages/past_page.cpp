#include <algorithm>

#include "ui/games.hpp"
#include "ui/pages/page.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

/// "Ultimate" or "15x15".
std::string short_name(const Variant& variant) {
    return has_fixed_grid(variant.kind) ? messages::describe(variant)
                                        : to_string(grid_of(variant.rules));
}

/// The details give way first, and then the names, so that both scores stay.
std::string summary_within(int width, MatchState state) {
    std::vector<std::string> details;
    if (state.score().draws > 0) details.push_back(strings::counted(state.score().draws, "draw"));
    if (!state.over() && !state.game.moves().empty())
        details.push_back("at move " + std::to_string(state.game.moves().size() + 1));
    for (; !details.empty(); details.pop_back()) {
        std::string text = messages::standing(state) + ", " + strings::join(details, ", ");
        if (text_width(text) <= width) return text;
    }
    for (int room = width; room > 1 && text_width(messages::standing(state)) > width; --room)
        for (const Player player : both_players)
            state.setup.players[player].name = shorten(state.setup.players[player].name, room);
    return shorten(messages::standing(state), width);
}

/// The saved matches, to continue or to forget one.
class PastPage final : public Page {
public:
    explicit PastPage(PastMatches past) : past_(std::move(past)) {}

    void draw(Frame& frame, const Context& context) const override {
        const Size window = frame.size();
        const Caption note = caption();
        const int note_rows =
            std::min(static_cast<int>(wrap(note.text, window.width - 4).size()), window.height / 2);
        const int top = window.height >= 12 ? 2 : 1;
        const auto room =
            static_cast<std::size_t>(std::max(1, window.height - 2 * top - note_rows));
        const std::size_t first = selected_ < room ? 0 : selected_ + 1 - room;
        const int width = std::min(window.width, 76);
        for (std::size_t index = first; index < std::min(past_.matches.size(), first + room);
             ++index)
            draw_match(
                frame,
                {(window.width - width) / 2, top + static_cast<int>(index - first), width, 1},
                index, context.date);
        draw_title(frame, "Past matches", "");
        std::vector<Button> buttons{{"Enter", "Continue", Key::Enter},
                                    {"Del", "Forget", Key::Delete, 1},
                                    {"Esc", "Close", Key::Escape}};
        if (past_.matches.empty()) buttons = {buttons.back()};
        if (asking_) buttons = {{"Y", "Yes", 'y'}, {"N", "No", 'n'}};
        draw_buttons(frame, buttons);
        draw_caption(frame,
                     {window.width / 2, past_.matches.empty() ? (window.height - note_rows) / 2
                                                              : window.height - top - note_rows},
                     note);
    }

    Effects handle(Input input, const Context& /*context*/) override {
        if (std::exchange(asking_, false)) {
            if (input != Input{'y'}) return {};
            return {effect::Close{}, effect::Forget{past_.matches[selected_]}, effect::OpenPast{}};
        }
        if (past_.matches.empty()) return close_on(input, Action::Past);
        const auto* const clicked = std::get_if<ListItem>(&input);
        if (is(input, Key::Enter) || (clicked && clicked->row == selected_))
            return {effect::Close{}, effect::Continue{past_.matches[selected_]}};
        asking_ = is(input, Key::Delete) || is(input, Key::Backspace);
        selected_ =
            clicked ? clicked->row : stepped(selected_, vertical_step(input), past_.matches.size());
        if (is(input, Key::Home) || is(input, Key::PageUp)) selected_ = 0;
        if (is(input, Key::End) || is(input, Key::PageDown)) selected_ = past_.matches.size() - 1;
        return close_on(input, Action::Past);
    }

private:
    Caption caption() const {
        if (asking_)
            return {"Forget " + messages::standing(past_.matches[selected_].state()) + " for good?",
                    styles::strong, false, "Forget it for good?"};
        std::string text =
            past_.matches.empty() ? "No matches yet. Each is saved from its first move. " : "";
        constexpr std::size_t most_named = 3;
        for (std::size_t index = 0; index < std::min(past_.passed_over.size(), most_named); ++index)
            text += "Passed over: " + past_.passed_over[index] + " ";
        if (past_.passed_over.size() > most_named)
            text += "There are " + std::to_string(past_.passed_over.size() - most_named) +
                    " more such files.";
        if (past_.passed_over.empty()) return {text};
        return {.text = text,
                .brief = strings::counted(static_cast<int>(past_.passed_over.size()), "file") +
                         " passed over."};
    }

    void draw_match(Frame& frame, Rect row, std::size_t index,
                    std::chrono::system_clock::time_point date) const {
        constexpr int day_width = 12;
        const SavedMatch& match = past_.matches[index];
        const MatchState state = match.state();
        const bool selected = index == selected_;
        const Style style = selected ? styles::reversed(styles::strong) : styles::plain;
        const int longest_game = row.width >= 70 ? 24 : 10;
        const std::string game = row.width >= 70 ? messages::describe(state.setup.variant)
                                                 : short_name(state.setup.variant);
        const int game_width = row.width >= 50 ? longest_game : 0;
        const int names_width = row.width - game_width - (row.width >= 32 ? day_width : 0);
        frame.fill(row, " ", style);
        frame.write({row.x + 1, row.y}, summary_within(names_width - 2, state), style);
        const Style aside = selected ? style : styles::faint;
        if (game_width > 0)
            frame.write({row.x + names_width, row.y}, shorten(game, game_width - 1), aside);
        frame.write({row.x + names_width + game_width + 1, row.y},
                    messages::day_name(match.played, date), aside);
        frame.on_click(row, ListItem{index});
        if (selected) frame.cursor = {row.x + 1, row.y};
    }

    PastMatches past_;
    std::size_t selected_ = 0;
    bool asking_ = false;  ///< Whether to forget the selected match.
};

}  // namespace

std::unique_ptr<Page> make_past_page(PastMatches past) {
    return std::make_unique<PastPage>(std::move(past));
}

}  // namespace tictactoe::ui
