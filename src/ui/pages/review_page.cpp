#include <algorithm>

#include "ui/messages/advice.hpp"
#include "ui/pages/input.hpp"
#include "ui/views/chrome.hpp"
#include "ui/views/classic_view.hpp"

namespace tictactoe::ui {
namespace {

/// Steps through the game, with a note on each mistake.
class ReviewPage final : public Page {
public:
    ReviewPage(ai::Review review, std::size_t index) : review_(std::move(review)), index_(index) {}

    bool shows_board() const override { return true; }

    void draw(Frame& frame, const Context& context) const override {
        const MatchState& state = context.state();
        const ai::Mistake* const mistake = mistake_here();
        const AnyGame shown = state.game.rewound(answering_ ? index_ : index_ + 1);
        const Point middle = draw_scene(frame, "Review", scene_of(shown), context);

        const int arrows_rank = mistake ? 3 : 0;
        std::vector<Button> buttons{{"‹", "", Key::Left, arrows_rank},
                                    {"›", "", Key::Right, arrows_rank}};
        if (review_.mistakes.size() > (mistake ? 1 : 0))
            buttons.push_back({"V", "Next mistake", 'v', 3});
        if (mistake) buttons.push_back({"T", answering_ ? "Mistake" : "Answer", 't', 2});
        if (retry(context)) buttons.push_back({"Enter", "Retry", Key::Enter, 1});
        buttons.insert(buttons.end(), {{"Esc", "Close", Key::Escape}, button(Request::Quit, 4)});
        draw_buttons(frame, buttons);

        if (mistake) {
            draw_caption(frame, middle, caption_on(*mistake, messages::Commentary(state, voice)));
            return;
        }
        const std::string count = std::to_string(state.game.moves().size());
        frame.write_centred(middle, "Move " + std::to_string(index_ + 1) + " of " + count,
                            styles::strong);
        draw_caption(frame, {middle.x, middle.y + 1}, {about_a_fair_move()});
    }

    Response handle(Gesture gesture, const Context& context) override {
        if (is(gesture, Key::Enter)) return {.close = true, .command = retry(context)};
        for (const SimpleCommand edit : {SimpleCommand::Reset, SimpleCommand::NewMatch})
            if (is(gesture, edit)) return {.close = true, .command = edit};
        answering_ = is(gesture, Question::Tip) && !answering_ && mistake_here() != nullptr;
        if (is(gesture, Question::Review) && !review_.mistakes.empty()) {
            const auto next =
                std::ranges::upper_bound(review_.mistakes, index_, {}, &ai::Mistake::index);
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
    const ai::Mistake* mistake_here() const {
        const auto found = std::ranges::find(review_.mistakes, index_, &ai::Mistake::index);
        return found == review_.mistakes.end() ? nullptr : &*found;
    }

    Caption caption_on(ai::Mistake mistake, const messages::Commentary& words) const {
        if (answering_) return {words.answer(mistake)};
        const std::string note = words.note(mistake);
        mistake.is_turning_point = false;  // The buttons matter more than that sentence.
        return {.text = note, .brief = words.note(mistake)};
    }

    std::string about_a_fair_move() const {
        if (review_.mistakes.empty()) return messages::summary(review_);
        return "No mistake was found in this move. " + messages::summary(review_);
    }

    Scene scene_of(const AnyGame& shown) const {
        const ai::Mistake* const mistake = mistake_here();
        if (!answering_) {
            Scene scene{shown, shown.moves().back()};
            if (mistake && !mistake->missed_a_win())
                scene.overlay = {{}, mistake->missed, mistake->principal_variation};
            return scene;
        }
        Scene scene{shown, mistake->better.move, shown.turn(), overlay_for(mistake->better)};
        if (mistake->missed_a_win())
            scene.overlay.principal_variation = mistake->principal_variation;
        return scene;
    }

    std::optional<Rewind> retry(const Context& context) const {
        if (!is_offered(Question::Retry, context.terminals())) return std::nullopt;
        return retry_from(context.state(), index_);
    }

    ai::Review review_;
    std::size_t index_;  ///< Of the last move shown.
    /// The better move is shown only when asked for, or there would be nothing left to retry.
    bool answering_ = false;
};

}  // namespace

std::unique_ptr<Page> review_page(const ai::Review& review, const AnyGame& game) {
    const auto& mistakes = review.mistakes;
    auto first = std::ranges::find_if(mistakes, &ai::Mistake::is_turning_point);
    if (first == mistakes.end()) first = mistakes.begin();
    return std::make_unique<ReviewPage>(review,
                                        mistakes.empty() ? game.moves().size() - 1 : first->index);
}

}  // namespace tictactoe::ui
