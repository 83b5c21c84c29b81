#include <algorithm>

#include "ui/messages/advice.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/scene.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

/// Returns the index of the turning point, or else of the first mistake, or else of the last move.
std::size_t first_move_to_show(const ai::Review& review, const AnyGame& game) {
    const auto& mistakes = review.mistakes;
    if (mistakes.empty()) return game.moves().size() - 1;
    const auto turning_point = std::ranges::find_if(mistakes, &ai::Mistake::is_turning_point);
    return turning_point == mistakes.end() ? mistakes.front().index : turning_point->index;
}

/// This page steps through a game, with a note on each mistake. It keeps its own copy of the game.
/// If that is the game being played, the page closes as soon as the match changes.
class ReviewPage final : public Page {
public:
    explicit ReviewPage(effect::OpenReview game)
        : review_(std::move(game.review)),
          state_(std::move(game.state)),
          game_number_(game.game_number),
          index_(first_move_to_show(review_, state_.game)) {}

    std::optional<Variant> board(const Context& /*context*/) const override {
        return state_.setup.variant;
    }

    void draw(Frame& frame, const Context& context) const override {
        const ai::Mistake* const mistake = mistake_here();
        const AnyGame shown = state_.game.rewound(showing_answer_ ? index_ : index_ + 1);
        Scene scene = scene_of(shown);
        scene.digits = context.session.digits();
        const Point middle = draw_scene(frame, title(), scene, state_, context.session.link());

        const int arrows_rank = mistake ? 3 : 0;
        std::vector<Button> buttons{{"‹", "", Key::Left, arrows_rank},
                                    {"›", "", Key::Right, arrows_rank}};
        if (review_.mistakes.size() > (mistake ? 1 : 0))
            buttons.push_back({"V", "Next mistake", 'v', 3});
        if (mistake) buttons.push_back({"T", showing_answer_ ? "Mistake" : "Answer", 't', 2});
        if (retry(context)) buttons.push_back({"Enter", "Retry", Key::Enter, 1});
        buttons.insert(buttons.end(), {{"Esc", "Close", Key::Escape}, button(Action::Quit, 4)});
        draw_buttons(frame, buttons);

        if (mistake) {
            draw_caption(frame, middle, caption_on(*mistake, messages::Commentary(state_, voice)));
            return;
        }
        const std::string count = std::to_string(state_.game.moves().size());
        frame.write_centred(middle, "Move " + std::to_string(index_ + 1) + " of " + count,
                            styles::strong);
        draw_caption(frame, {middle.x, middle.y + 1}, {note_without_mistake()});
    }

    Effects handle(Input input, const Context& context) override {
        if (const auto rewind = retry(context); rewind && is(input, Key::Enter))
            return {effect::Close{}, effect::Submit{*rewind}};
        for (const Action action : {Action::Reset, Action::NewMatch})
            if (is(input, action) && !game_number_)
                return {effect::Close{}, effect::Submit{*command_for(action)}};
        showing_answer_ = is(input, Action::Tip) && !showing_answer_ && mistake_here() != nullptr;
        if (is(input, Action::Review) && !review_.mistakes.empty()) {
            const auto next =
                std::ranges::upper_bound(review_.mistakes, index_, {}, &ai::Mistake::index);
            index_ = next == review_.mistakes.end() ? review_.mistakes.front().index : next->index;
            return {};
        }
        if (is(input, Key::Home)) index_ = 0;
        if (is(input, Key::End)) index_ = state_.game.moves().size() - 1;
        index_ = stepped(index_, horizontal_step(input) + vertical_step(input),
                         state_.game.moves().size());
        return close_on(input, Action::Review);
    }

    Effects on_event(const Event& event, const Context& /*context*/) override {
        if (std::holds_alternative<Change>(event.what) && !game_number_) return {effect::Close{}};
        return {};
    }

private:
    std::string title() const {
        return game_number_ ? "Game " + std::to_string(*game_number_) : "Review";
    }

    const ai::Mistake* mistake_here() const {
        const auto found = std::ranges::find(review_.mistakes, index_, &ai::Mistake::index);
        return found == review_.mistakes.end() ? nullptr : &*found;
    }

    Caption caption_on(const ai::Mistake& mistake, const messages::Commentary& commentary) const {
        if (showing_answer_) return {commentary.answer(mistake)};
        return {.text = commentary.note(mistake), .brief = commentary.short_note(mistake)};
    }

    std::string note_without_mistake() const {
        if (review_.mistakes.empty()) return messages::summary(review_);
        return "No mistake was found in this move. " + messages::summary(review_);
    }

    Scene scene_of(const AnyGame& shown) const {
        const ai::Mistake* const mistake = mistake_here();
        if (!showing_answer_) {
            Scene scene{shown, {shown.moves().back()}};
            if (mistake && !mistake->missed_a_win())
                scene.overlay = {{}, mistake->missed, mistake->principal_variation};
            return scene;
        }
        Scene scene{shown, {mistake->better.move}, shown.turn(), overlay_for(mistake->better)};
        if (mistake->missed_a_win())
            scene.overlay.principal_variation = mistake->principal_variation;
        return scene;
    }

    std::optional<Rewind> retry(const Context& context) const {
        if (game_number_ || !is_offered(Action::Retry, context.terminals())) return std::nullopt;
        return retry_from(state_, index_);
    }

    ai::Review review_;
    MatchState state_;
    /// This is set for a saved game, which can be looked at but not changed.
    std::optional<std::size_t> game_number_;
    /// This is the index of the last move shown.
    std::size_t index_;
    /// The better move is shown only on request, so that the player can try to find it first.
    bool showing_answer_ = false;
};

}  // namespace

std::unique_ptr<Page> make_review_page(effect::OpenReview game) {
    return std::make_unique<ReviewPage>(std::move(game));
}

}  // namespace tictactoe::ui
