#include <algorithm>
#include <utility>
#include <vector>

#include "ui/messages/game_messages.hpp"
#include "ui/messages/history.hpp"
#include "ui/pages/page.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/list_view.hpp"

namespace tictactoe::ui {
namespace {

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
    const std::string game = row.width >= 70
                                 ? messages::describe(variant)
                                 : messages::messages_for(variant.kind).short_name(variant);
    const int game_width = row.width >= 36 ? longest_game : 0;
    const int names_width = row.width - game_width - (row.width >= 50 ? day_width : 0);

    frame.write({row.x + 1, row.y}, summary_within(names_width - 3, match.state), style);
    const Style detail = style == styles::plain ? styles::faint : style;
    if (game_width > 0)
        frame.write({row.x + names_width, row.y}, shorten(game, game_width - 1), detail);
    frame.write({row.x + names_width + game_width + 1, row.y},
                messages::day_name(match.played, context.date), detail);
}

/// This page lists the saved matches. There may be thousands, so it holds only those near the
/// selected one, and reads more when the selection comes within a page of either end.
class PastPage final : public Page {
public:
    PastPage(std::size_t number, const Context& context) { read_around(number, context); }

    void draw(Frame& frame, const Context& context) const override {
        const std::vector<ListedMatch>& matches = past_.matches;
        draw_list(
            frame, matches.size(), selected_, caption(),
            [&](std::size_t index, Rect row, Style style) {
                draw_match(frame, row, style, matches[index].match, context);
            },
            details());
        draw_title(frame, "Past matches",
                   matches.size() > 1
                       ? std::to_string(selected().number) + " of " + std::to_string(past_.total)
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
        return {
            "Every match is saved as you play it, and the latest is at the top. The line below the "
            "list adds up all the matches of the selected players in that game.",
            "Enter continues the selected match, with its score. G lists its games. Del deletes "
            "it, "
            "after asking."};
    }

    Effects handle(Input input, const Context& context) override {
        if (std::exchange(confirming_forget_, false)) {
            if (input != Input{'y'}) return {};
            return {request::Forget{selected().match}};
        }
        if (past_.matches.empty()) return close_on(input, Control::Past);
        if (is(input, Key::Enter) || input == Input{ListItem{selected_}})
            return {effect::Close{}, Opening{.saved = selected().match}};
        if (input == Input{'g'} || is(input, Key::Right))
            return {open_games(context, selected().match)};
        confirming_forget_ = is(input, Key::Delete) || is(input, Key::Backspace);

        if (is(input, Key::Home))
            read_around(1, context);
        else if (is(input, Key::End))
            read_around(past_.total, context);
        else
            move_to(selection_after(input, selected_, past_.matches.size(), context.window),
                    context);
        return close_on(input, Control::Past);
    }

    Effects on_event(const Event& event, const Context& context) override {
        if (const auto* const forgotten = std::get_if<Forgotten>(&event.what)) {
            read_around(selected().number, context);
            if (forgotten->problem)
                past_.problems.insert(past_.problems.begin(), forgotten->problem->reason);
        }
        // The list of games above this page can continue a match too.
        const auto* const change = std::get_if<Change>(&event.what);
        if ((change && change->kind == Change::Kind::Loaded) ||
            std::holds_alternative<BotNeedsConfirmation>(event.what))
            return {effect::Close{}};
        return {};
    }

private:
    const ListedMatch& selected() const { return past_.matches.at(selected_); }

    void read_around(std::size_t number, const Context& context) {
        const auto nearby = 2 * static_cast<std::size_t>(std::max(context.window.height, 30));
        first_number_ = number - std::min(number - 1, nearby);
        last_number_ = first_number_ + 2 * nearby - 1;
        past_ = context.session.past_matches(first_number_, 2 * nearby);
        records_.clear();
        record_.reset();
        if (past_.total > 0 && number > past_.total) {
            read_around(past_.total, context);
        } else if (!past_.matches.empty()) {
            const auto found =
                std::ranges::lower_bound(past_.matches, number, {}, &ListedMatch::number);
            select(std::min(static_cast<std::size_t>(found - past_.matches.begin()),
                            past_.matches.size() - 1),
                   context);
        }
    }

    void move_to(std::size_t index, const Context& context) {
        if (index == selected_) return;
        const std::size_t number = past_.matches.at(index).number;
        const auto page = static_cast<std::size_t>(context.window.height);
        const bool needs_earlier = first_number_ > 1 && number < first_number_ + page;
        const bool needs_later = last_number_ < past_.total && number + page > last_number_;
        if (needs_earlier || needs_later)
            read_around(number, context);
        else
            select(index, context);
    }

    /// Reads the record of the match's players, unless that has been read for another match.
    void select(std::size_t index, const Context& context) {
        selected_ = index;
        const Setup& setup = selected().match.state.setup;
        const Setup players{setup.variant, setup.players};
        auto known = std::ranges::find(records_, players, &KnownRecord::first);
        if (known == records_.end()) {
            const Parsed<AllTimeRecord> record = context.session.all_time_record(setup);
            if (!record) past_.problems.push_back(record.problem().reason);
            known =
                records_.emplace(known, players, record ? std::optional(*record) : std::nullopt);
        }
        record_ = known->second;
    }

    Caption caption() const {
        if (confirming_forget_)
            return {"Forget this match (" + messages::standing(selected().match.state) +
                        ") and its games for good?",
                    styles::strong, false, "Forget it for good?"};

        if (record_)
            return {messages::all_time_record(selected().match.state.setup, record_->score)};
        const std::vector<std::string>& problems = past_.problems;
        if (problems.empty()) return {"No matches yet. Each is saved from its first move."};
        return {.text = with_problems({}), .brief = problems.front()};
    }

    std::string details() const {
        if (confirming_forget_ || !record_) return "";
        const Setup& setup = selected().match.state.setup;
        return with_problems({messages::latest_results(setup, *record_, messages::screen_naming),
                              messages::bot_commands(setup)});
    }

    std::string with_problems(std::vector<std::string> sentences) const {
        constexpr std::ptrdiff_t most_problems_shown = 3;
        const std::vector<std::string>& problems = past_.problems;
        sentences.insert(sentences.end(), problems.begin(),
                         problems.begin() + std::min(std::ssize(problems), most_problems_shown));
        if (std::ssize(problems) > most_problems_shown)
            sentences.push_back(
                "And " +
                strings::counted(std::ssize(problems) - most_problems_shown, "more problem") + ".");
        return strings::join(sentences, " ");
    }

    using KnownRecord = std::pair<Setup, std::optional<AllTimeRecord>>;

    PastMatches past_;
    /// The numbers of the first and last matches that were asked for.
    std::size_t first_number_ = 1;
    std::size_t last_number_ = 1;
    std::size_t selected_ = 0;  ///< An index into past_.matches.
    std::optional<AllTimeRecord> record_;
    std::vector<KnownRecord> records_;
    bool confirming_forget_ = false;
};

}  // namespace

effect::Open open_past(const Context& context, std::size_t number) {
    return {std::make_shared<PastPage>(number, context)};
}

}  // namespace tictactoe::ui
