#include <algorithm>
#include <utility>

#include "ui/messages/game_messages.hpp"
#include "ui/messages/history.hpp"
#include "ui/messages/page_help.hpp"
#include "ui/pages/history_pages.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/list_view.hpp"

namespace tictactoe::ui {
namespace {

/// Returns a name such as "Ultimate" or "15x15".
std::string short_name(const Variant& variant) {
    return has_fixed_grid(variant.kind) ? messages::describe(variant) : to_string(variant.grid());
}

/// Describes the match. To fit the width it drops the details and then shortens the names, so that
/// both scores are always shown.
std::string summary_within(int width, MatchState state) {
    std::vector<std::string> details;
    if (const auto level = messages::computers_level(state.setup)) details.push_back(*level);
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

void draw_match(Frame& frame, Rect row, Style style, const SavedMatch& match,
                const Context& context) {
    const Variant& variant = match.state.setup.variant;
    const int longest_game = row.width >= 70 ? 24 : 10;
    const std::string game = row.width >= 70 ? messages::describe(variant) : short_name(variant);
    const int game_width = row.width >= 36 ? longest_game : 0;
    const int names_width = row.width - game_width - (row.width >= 50 ? day_width : 0);

    frame.write({row.x + 1, row.y}, summary_within(names_width - 3, match.state), style);
    const Style detail = style == styles::plain ? styles::faint : style;
    if (game_width > 0)
        frame.write({row.x + names_width, row.y}, shorten(game, game_width - 1), detail);
    frame.write({row.x + names_width + game_width + 1, row.y},
                messages::day_name(match.played, context.date), detail);
}

/// This page lists the saved matches. It holds only those near the selected one, so it has itself
/// opened again whenever the selection moves.
class PastPage final : public Page {
public:
    explicit PastPage(PastList list) : list_(std::move(list)) {}

    bool is_list() const override { return true; }

    void draw(Frame& frame, const Context& context) const override {
        const std::vector<ListedMatch>& matches = list_.past.matches;
        draw_list(
            frame, matches.size(), list_.selected, caption(),
            [&](std::size_t index, Rect row, Style style) {
                draw_match(frame, row, style, matches[index].match, context);
            },
            details());
        draw_title(frame, "Past matches",
                   matches.size() > 1 ? std::to_string(selected().number) + " of " +
                                            std::to_string(list_.past.total)
                                      : "");

        std::vector<Button> buttons{{"Enter", "Continue", Key::Enter},
                                    {"G", "Games", 'g', 1},
                                    {"Del", "Forget", Key::Delete, 2},
                                    {"Esc", "Close", Key::Escape}};
        if (matches.empty()) buttons = {buttons.back()};
        if (confirming_forget_) buttons = {{"Y", "Yes", 'y'}, {"N", "No", 'n'}};
        draw_buttons(frame, buttons);
    }

    std::vector<std::string> help(const Context& /*context*/) const override {
        return messages::past_matches_help();
    }

    Effects handle(Input input, const Context& context) override {
        if (std::exchange(confirming_forget_, false)) {
            if (input != Input{'y'}) return {};
            return {effect::Close{}, effect::Forget{selected()}};
        }
        if (list_.past.matches.empty()) return close_on(input, Action::Past);
        if (is(input, Key::Enter) || input == Input{ListItem{list_.selected}})
            return {effect::Close{}, effect::Continue{{.saved = selected().match}}};
        if (input == Input{'g'} || is(input, Key::Right))
            return {effect::OpenGames{selected().match}};
        confirming_forget_ = is(input, Key::Delete) || is(input, Key::Backspace);

        const std::size_t number = number_after(input, context.window);
        if (number != selected().number) return {effect::Close{}, effect::OpenPast{number}};
        return close_on(input, Action::Past);
    }

private:
    const ListedMatch& selected() const { return list_.past.matches.at(list_.selected); }

    std::size_t number_after(Input input, Size window) const {
        if (is(input, Key::Home)) return 1;
        if (is(input, Key::End)) return list_.past.total;
        const std::vector<ListedMatch>& matches = list_.past.matches;
        return matches.at(selection_after(input, list_.selected, matches.size(), window)).number;
    }

    Caption caption() const {
        if (confirming_forget_)
            return {"Forget this match (" + messages::standing(selected().match.state) +
                        ") and its games for good?",
                    styles::strong, false, "Forget it for good?"};

        if (list_.all_time_record)
            return {messages::all_time_record(selected().match.state.setup,
                                              list_.all_time_record->score)};
        const std::vector<std::string>& problems = list_.past.problems;
        if (problems.empty()) return {"No matches yet. Each is saved from its first move."};
        return {.text = with_problems({}), .brief = problems.front()};
    }

    std::string details() const {
        if (confirming_forget_ || !list_.all_time_record) return "";
        const Setup& setup = selected().match.state.setup;
        return with_problems(
            {messages::latest_results(setup, *list_.all_time_record, messages::screen_voice),
             messages::bot_commands(setup)});
    }

    std::string with_problems(std::vector<std::string> sentences) const {
        constexpr std::ptrdiff_t most_problems_shown = 3;
        const std::vector<std::string>& problems = list_.past.problems;
        sentences.insert(sentences.end(), problems.begin(),
                         problems.begin() + std::min(std::ssize(problems), most_problems_shown));
        if (std::ssize(problems) > most_problems_shown)
            sentences.push_back(
                "And " +
                strings::counted(std::ssize(problems) - most_problems_shown, "more problem") + ".");
        return strings::join(sentences, " ");
    }

    PastList list_;
    bool confirming_forget_ = false;
};

}  // namespace

std::unique_ptr<Page> make_past_page(PastList list) {
    return std::make_unique<PastPage>(std::move(list));
}

}  // namespace tictactoe::ui
