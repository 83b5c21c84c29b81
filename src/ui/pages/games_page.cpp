#include <algorithm>

#include "ui/messages/history.hpp"
#include "ui/pages/page.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/list_view.hpp"

namespace tictactoe::ui {
namespace {

constexpr int widest_outcome = 32;

/// This page lists the games of one match, oldest first. Any of them can be reviewed, and an
/// unfinished one can be continued.
class GamesPage final : public Page {
public:
    GamesPage(MatchWithGames list, bool is_current, std::string problem)
        : list_(std::move(list)),
          is_current_(is_current),
          problem_(std::move(problem)),
          selected_(list_.games.empty() ? 0 : list_.games.size() - 1) {}

    void draw(Frame& frame, const Context& context) const override {
        draw_list(frame, list_.games.size(), selected_, caption(),
                  [&](std::size_t index, Rect row, Style style) {
                      draw_game(frame, row, style, index, context);
                  });
        draw_title(frame, "Games", messages::standing(list_.match.state));

        std::vector<Button> buttons;
        if (!list_.games.empty()) buttons.push_back({"Enter", "Review", Key::Enter, 2});
        if (can_continue()) buttons.push_back({"C", "Continue", 'c', 1});
        buttons.push_back({"Esc", "Back", Key::Escape});
        draw_buttons(frame, buttons);
    }

    std::vector<std::string> help(const Context& /*context*/) const override {
        return {"These are the games of one match, oldest first.",
                "Enter reviews the selected game. If it is unfinished, C continues it."};
    }

    Effects handle(Input input, const Context& context) override {
        if (is(input, Key::Escape) || is(input, Key::Left)) return {effect::Close{}};
        if (list_.games.empty()) return close_on(input, Control::Past);

        if (is(input, Key::Enter) || is(input, Control::Review) ||
            input == Input{ListItem{selected_}}) {
            problem_.clear();
            waiting_for_review_ = true;
            return {request::ReviewGame{selected_ + 1, list_}};
        }
        if (input == Input{'c'} && can_continue()) {
            if (is_current_) return {effect::Close{}, request::ContinueGame{selected_ + 1}};
            return {effect::Close{}, Opening{.saved = list_.match, .game = list_.games[selected_]}};
        }
        selected_ = selection_after(input, selected_, list_.games.size(), context.window);
        return {};
    }

    Effects on_event(const Event& event, const Context& context) override {
        if (!waiting_for_review_) return {};
        if (const auto* const refusal = std::get_if<Refusal>(&event.what)) {
            waiting_for_review_ = false;
            problem_ = messages::sentence(*refusal, event.state, messages::screen_naming);
        }
        const auto* const review = std::get_if<PastReview>(&event.what);
        if (!review) return {};
        waiting_for_review_ = false;
        return {open_review(context, review->review, review->state, review->number)};
    }

private:
    bool can_continue() const { return !list_.games.empty() && !list_.games[selected_].finished(); }

    Caption caption() const {
        if (!problem_.empty()) return {problem_, styles::strong};
        if (waiting_for_review_) return hint("Reviewing the game…");
        if (list_.games.empty()) return {"No games have been kept from this match yet."};
        return {};
    }

    void draw_game(Frame& frame, Rect row, Style style, std::size_t index,
                   const Context& context) const {
        const SavedGame& game = list_.games[index];
        const std::string number =
            strings::right_aligned(index + 1, std::to_string(list_.games.size()).size());
        const int x = frame.write({row.x + 1, row.y}, number + "  ", style);

        const int day_x = row.right() - (row.width >= 40 ? day_width : 0);
        const int moves_x = std::min(day_x, x + widest_outcome);
        const std::string outcome =
            messages::outcome(game, list_.match.state.setup, messages::screen_naming);
        frame.write({x, row.y},
                    shorten(game.finished() && game.result != GameState::Draw
                                ? outcome
                                : strings::capitalised(outcome),
                            moves_x - x - 1),
                    style);

        const Style detail = style == styles::plain ? styles::faint : style;
        const std::string length = strings::counted(std::ssize(strings::words(game.moves)), "move");
        if (moves_x + text_width(length) < day_x) frame.write({moves_x, row.y}, length, detail);
        frame.write({day_x + 1, row.y}, messages::day_name(game.played, context.date), detail);
    }

    MatchWithGames list_;
    bool is_current_;
    std::string problem_;
    std::size_t selected_;
    bool waiting_for_review_ = false;
};

}  // namespace

effect::Open open_games(const Context& context, const std::optional<SavedMatch>& match) {
    const Parsed<SavedGames> games =
        match ? context.session.games_of(*match) : context.session.games();
    const MatchWithGames list{match.value_or(SavedMatch{.state = context.state()}),
                              games.value_or({})};
    return {std::make_shared<GamesPage>(list, !match, games ? "" : games.problem().reason)};
}

}  // namespace tictactoe::ui
