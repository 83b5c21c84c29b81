#include <algorithm>

#include "ui/messages/history.hpp"
#include "ui/messages/page_help.hpp"
#include "ui/pages/history_pages.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/list_view.hpp"

namespace tictactoe::ui {
namespace {

constexpr int widest_outcome = 32;

/// This page lists the games of one match, oldest first. Any of them can be reviewed, and an
/// unfinished one can be continued.
class GamesPage final : public Page {
public:
    explicit GamesPage(MatchGames list)
        : list_(std::move(list)), selected_(list_.games.empty() ? 0 : list_.games.size() - 1) {}

    bool is_list() const override { return true; }

    void draw(Frame& frame, const Context& context) const override {
        draw_list(frame, list_.games.size(), selected_, caption(),
                  [&](std::size_t index, Rect row, Style style) {
                      draw_game(frame, row, style, index, context);
                  });
        draw_title(frame, "Games", messages::standing(list_.state));

        std::vector<Button> buttons;
        if (!list_.games.empty()) buttons.push_back({"Enter", "Review", Key::Enter, 2});
        if (can_continue()) buttons.push_back({"C", "Continue", 'c', 1});
        buttons.push_back({"Esc", "Back", Key::Escape});
        draw_buttons(frame, buttons);
    }

    std::vector<std::string> help(const Context& /*context*/) const override {
        return messages::games_help();
    }

    Effects handle(Input input, const Context& context) override {
        if (is(input, Key::Escape) || is(input, Key::Left)) return {effect::Close{}};
        if (list_.games.empty()) return close_on(input, Action::Past);

        const SavedGame& game = list_.games[selected_];
        if (is(input, Key::Enter) || is(input, Action::Review) ||
            input == Input{ListItem{selected_}}) {
            list_.problem.clear();
            waiting_for_review_ = true;
            return {effect::ReviewGame{list_.state, game, selected_ + 1}};
        }
        if (input == Input{'c'} && can_continue()) {
            if (list_.saved)
                return {effect::CloseLists{},
                        effect::Continue{{.saved = list_.saved, .game = game}}};
            return {effect::CloseLists{}, effect::ContinueGame{selected_ + 1}};
        }
        selected_ = selection_after(input, selected_, list_.games.size(), context.window);
        return {};
    }

    Effects on_event(const Event& event, const Context& /*context*/) override {
        if (!waiting_for_review_) return {};
        if (const auto* const refusal = std::get_if<Refusal>(&event.what)) {
            waiting_for_review_ = false;
            list_.problem = messages::sentence(*refusal, event.state, messages::screen_voice);
        }
        const auto* const review = std::get_if<PastReview>(&event.what);
        if (!review) return {};
        waiting_for_review_ = false;
        return {effect::OpenReview{review->review, review->state, review->number}};
    }

private:
    bool can_continue() const { return !list_.games.empty() && !list_.games[selected_].finished(); }

    Caption caption() const {
        if (!list_.problem.empty()) return {list_.problem, styles::strong};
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
            messages::outcome(game, list_.state.setup, messages::screen_voice);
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

    MatchGames list_;
    std::size_t selected_;
    bool waiting_for_review_ = false;
};

}  // namespace

std::unique_ptr<Page> make_games_page(MatchGames games) {
    return std::make_unique<GamesPage>(std::move(games));
}

}  // namespace tictactoe::ui
