#include <algorithm>

#include "tui/board_view.hpp"
#include "tui/chrome.hpp"
#include "tui/gestures.hpp"
#include "wording/advice.hpp"

namespace tictactoe::tui {
namespace {

/// Steps through the game, with a note on each mistake.
class ReviewPage final : public Page {
public:
    ReviewPage(engine::Review review, std::size_t index)
        : review_(std::move(review)), index_(index) {}

    void draw(Frame& frame, const Context& context) const override {
        const MatchState& state = context.state();
        const AnyGame shown = state.game.rewound(index_ + 1);
        const auto mistake = std::ranges::find(review_.mistakes, index_, &engine::Mistake::index);
        const bool is_mistake = mistake != review_.mistakes.end();
        const Scene scene = is_mistake ? Scene{shown, mistake->better.move, shown.mover(index_)}
                                       : Scene{shown, shown.moves().back()};
        const Point middle = draw_scene(frame, "Review", scene, context);

        std::vector<Button> buttons{{"‹", "", Key::Left}, {"›", "", Key::Right}};
        if (review_.mistakes.size() > 1) buttons.push_back({"V", "Next mistake", 'v', 2});
        if (retry(context)) buttons.push_back({"Enter", "Retry", Key::Enter, 1});
        buttons.insert(buttons.end(), {{"Esc", "Close", Key::Escape}, button(Request::Quit, 3)});
        draw_buttons(frame, buttons);

        if (is_mistake) {
            draw_caption(frame, middle, {wording::sentence(*mistake, state, voice)});
            return;
        }
        const std::string count = std::to_string(state.game.moves().size());
        frame.write_centred(middle, "Move " + std::to_string(index_ + 1) + " of " + count,
                            styles::strong);
        draw_caption(frame, {middle.x, middle.y + 1}, {wording::summary(review_)});
    }

    Response handle(Gesture gesture, const Context& context) override {
        if (is(gesture, Key::Enter)) return {.close = true, .command = retry(context)};
        for (const Edit edit : {Edit::Reset, Edit::NewMatch})
            if (is(gesture, edit)) return {.close = true, .command = edit};
        if (is(gesture, Question::Review) && !review_.mistakes.empty()) {
            const auto next =
                std::ranges::upper_bound(review_.mistakes, index_, {}, &engine::Mistake::index);
            index_ = next == review_.mistakes.end() ? review_.mistakes.front().index : next->index;
            return {};
        }
        index_ =
            stepped(index_, across(gesture) + down(gesture), context.state().game.moves().size());
        return {.close = closes(gesture, Question::Review)};
    }

    Response notice(const Event& event, const Context& /*context*/) override {
        return {.close = std::holds_alternative<Change>(event.what)};
    }

private:
    std::optional<Rewind> retry(const Context& context) const {
        if (!is_offered(Question::Retry, context.terminals())) return std::nullopt;
        return retry_from(context.state(), index_);
    }

    engine::Review review_;
    std::size_t index_;  ///< Of the last move shown.
};

}  // namespace

std::unique_ptr<Page> review_page(const engine::Review& review, const AnyGame& game) {
    const std::size_t last = game.moves().size() - 1;
    return std::make_unique<ReviewPage>(
        review, review.mistakes.empty() ? last : review.mistakes.front().index);
}

}  // namespace tictactoe::tui
