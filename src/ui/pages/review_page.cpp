#include <algorithm>
#include <utility>

#include "ui/messages/commentary.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/scene.hpp"
#include "ui/views/chrome.hpp"
#include "ui/views/graph.hpp"
#include "ui/views/panel.hpp"

namespace tictactoe::ui {
namespace {

std::size_t first_move_to_show(const ai::Review& review, const MatchState& state) {
    return main_mistake(review, state).value_or(state.game.moves().size() - 1);
}

/// This page steps through a game, with a note on each mistake. It keeps its own copy of the game.
/// If that is the game being played, the page closes as soon as the match changes.
class ReviewPage final : public Page {
public:
    ReviewPage(ai::Review review, MatchState state, std::optional<std::size_t> game_number,
               os::Clock::time_point now)
        : review_(std::move(review)),
          state_(std::move(state)),
          game_number_(game_number),
          index_(first_move_to_show(review_, state_)) {
        start_play_out(now);
    }

    std::optional<Variant> board(const Context& /*context*/) const override {
        return state_.setup.variant;
    }

    std::optional<os::Clock::time_point> wake_time(const Context& context) const override {
        return play_out_.next_change(context.now);
    }

    void draw(Frame& frame, const Context& context) const override {
        const AnyGame shown = shown_game();
        Scene real = scene_of(shown);
        real.digits = context.status.digits;
        const Scene scene = play_out_.scene_at(context.now, real);
        const Layout wide = lay_out(shown.variant(), frame.size(), graph_width(frame.size()));
        if (has_scores() && graph_fits(wide.panel))
            draw_with_graph(frame, wide, scene, context);
        else
            draw_without_graph(frame, scene, context);
        draw_buttons(frame, buttons(context));
    }

    std::vector<std::string> help(const Context& context) const override {
        std::vector<std::string> paragraphs{
            "The review goes through the game, and has a note on each move that mattered. The "
            "arrows step through the moves, and V jumps to the next note.",
            "At a note, T shows the better move, and P plays out what could have followed."};
        if (has_scores())
            paragraphs.emplace_back(
                "The graph shows who was ahead: X above the line, and O below it. The percentage "
                "is the score that the leader can expect, where a draw counts half.");
        if (retry(context))
            paragraphs.emplace_back(
                "Enter goes back to just before the move, so that you can try another.");
        return paragraphs;
    }

    Effects handle(Input input, const Context& context) override {
        if (const auto rewind = retry(context); rewind && is(input, Key::Enter))
            return {effect::Close{}, Command{*rewind}};
        for (const Control control : {Control::Reset, Control::NewMatch})
            if (is(input, control) && !game_number_) return {effect::Close{}, request_of(control)};
        if (input == Input{PlayOut::key}) {
            play_out_.restart(context.now);
            return {};
        }
        const auto before = std::pair(index_, showing_answer_);
        showing_answer_ = is(input, Control::Tip) && !showing_answer_ && mistake_here() != nullptr;
        index_ = index_after(input);
        if (std::pair(index_, showing_answer_) != before) start_play_out(context.now);
        if (is(input, Control::Review) && (!review_.mistakes.empty() || !review_.is_finished()))
            return {};
        return close_on(input, Control::Review);
    }

    Effects on_event(const Event& event, const Context& context) override {
        if (const auto* const review = std::get_if<ai::Review>(&event.what);
            review && !game_number_)
            update(*review, context.now);
        if (const auto* const past = std::get_if<PastReview>(&event.what); past && game_number_)
            update(past->review, context.now);
        const auto* const change = std::get_if<Change>(&event.what);
        if (!change || game_number_) return {};
        // A friend who wants to play again waits until the review has been read. Their proposal
        // stops the search, so an unfinished review is asked for again.
        if (change->only_proposes() && is(change->command, SimpleCommand::Reset))
            return review_.is_finished() ? Effects{} : Effects{request_of(Control::Review)};
        return {effect::Close{}};
    }

private:
    /// Takes in more of the review. Unless the player has moved on, the page goes to the first
    /// note.
    void update(const ai::Review& review, os::Clock::time_point now) {
        if (review_.is_finished()) return;
        const bool has_moved_on = index_ != first_move_to_show(review_, state_);
        review_ = review;
        if (!has_moved_on) index_ = first_move_to_show(review_, state_);
        start_play_out(now);
    }

    std::string title() const {
        return game_number_ ? "Game " + std::to_string(*game_number_) : "Review";
    }

    bool has_scores() const { return !review_.expected_scores.empty(); }

    AnyGame shown_game() const {
        return state_.game.rewound(showing_answer_ ? index_ : index_ + 1);
    }

    /// Returns text such as ": X 70%" for the position on the board, if its score is known.
    std::string lead() const {
        const std::size_t count = shown_game().moves().size();
        if (!has_scores() || count < review_.unjudged.value_or(0)) return "";
        return ": " + short_lead(review_.expected_scores.at(count), shown_game());
    }

    /// Returns the index of the move that the input leads to.
    std::size_t index_after(Input input) const {
        const std::size_t count = state_.game.moves().size();
        if (const auto* const clicked = std::get_if<ListItem>(&input)) return clicked->row;
        if (is(input, Key::Home)) return 0;
        if (is(input, Key::End)) return count - 1;
        if (is(input, Control::Review) && !review_.mistakes.empty()) {
            const auto next =
                std::ranges::upper_bound(review_.mistakes, index_, {}, &ai::Mistake::index);
            return next == review_.mistakes.end() ? review_.mistakes.front().index : next->index;
        }
        return stepped(index_, horizontal_step(input) + vertical_step(input), count);
    }

    /// The moves that show a missed win start with the answer, so they are played only with it.
    void start_play_out(os::Clock::time_point now) {
        const ai::Mistake* const mistake = mistake_here();
        play_out_ = {};
        if (mistake && mistake->missed_a_win() == showing_answer_)
            play_out_ = {shown_game(), mistake->principal_variation, now};
    }

    /// The graph takes the place of the score and the list of moves. If the note is too long for
    /// the rows under the board, its ending goes under the graph.
    void draw_with_graph(Frame& frame, const Layout& layout, const Scene& scene,
                         const Context& context) const {
        Legend legend = draw_board(frame, layout, title(), scene, context.status.link);
        if (!review_.mistakes.empty()) legend.insert(legend.begin(), noted_move_entry());
        Rect rest = draw_graph(frame, layout.panel, review_, index_, {state_.setup, shown_game()});
        if (const ai::Mistake* const mistake = mistake_here();
            mistake && mistake->swing && !showing_answer_)
            rest = draw_paragraphs(
                frame, rest,
                {messages::Commentary(state_, context.naming()).change_of_chances(*mistake)},
                styles::plain);

        const int buttons_row = frame.size().height - 1;
        const std::string note = caption(context).text;
        const std::string start =
            note.substr(0, length_that_fits(frame, note, buttons_row - layout.bottom()));
        if (start != note)
            rest = draw_paragraphs(frame, rest, {note.substr(start.size())}, styles::plain);
        draw_legend(frame, rest, legend);
        const int row =
            std::min(layout.status_row, buttons_row - caption_rows(frame.size(), start));
        draw_caption(frame, {frame.size().width / 2, row}, {start});
    }

    void draw_without_graph(Frame& frame, const Scene& scene, const Context& context) const {
        // A note takes the place of the status, so the percentage goes into the title.
        auto [middle, beside] = draw_scene(frame, title() + (mistake_here() ? lead() : ""), scene,
                                           state_, context.status.link);
        if (!mistake_here()) {
            frame.write_centred(middle,
                                "Move " + std::to_string(index_ + 1) + " of " +
                                    std::to_string(state_.game.moves().size()) + lead(),
                                styles::strong);
            ++middle.y;
        }
        draw_caption(frame, middle, caption(context), beside);
    }

    std::vector<Button> buttons(const Context& context) const {
        const bool at_mistake = mistake_here() != nullptr;
        const int arrows_rank = at_mistake ? 3 : 0;
        std::vector<Button> all{{"‹", "", Key::Left, arrows_rank},
                                {"›", "", Key::Right, arrows_rank}};
        if (review_.mistakes.size() > (at_mistake ? 1 : 0))
            all.push_back({"V", "Next note", binding_of(Control::Review).key, 3});
        if (!play_out_.empty()) all.push_back({key_name(PlayOut::key), "Watch", PlayOut::key, 3});
        if (at_mistake)
            all.push_back(
                {"T", showing_answer_ ? "Mistake" : "Answer", binding_of(Control::Tip).key, 2});
        if (context.status.must_answer()) {
            all.push_back(button(Control::Reset, 0));
            all.back().label = "Play again?";
        }
        if (retry(context)) all.push_back({"Enter", "Retry", Key::Enter, 1});
        all.insert(all.end(), {{"Esc", "Close", Key::Escape}, button(Control::Quit, 4)});
        return all;
    }

    const ai::Mistake* mistake_here() const {
        const auto found = std::ranges::find(review_.mistakes, index_, &ai::Mistake::index);
        return found == review_.mistakes.end() ? nullptr : &*found;
    }

    Caption caption(const Context& context) const {
        const ai::Mistake* const mistake = mistake_here();
        const messages::Commentary commentary(state_, context.naming());
        if (!review_.is_finished()) return {"Judging the moves…", styles::faint};
        if (!mistake) {
            const std::string summary = commentary.summary(review_);
            return {.text = summary.empty() ? "No mistake was found in this move." : summary,
                    .brief = "No mistake found."};
        }
        if (showing_answer_) return {commentary.answer(*mistake)};
        return {.text = commentary.note(*mistake), .brief = commentary.short_note(*mistake)};
    }

    Scene scene_of(const AnyGame& shown) const {
        const ai::Mistake* const mistake = mistake_here();
        if (!showing_answer_) {
            Scene scene{shown, {shown.moves().back()}};
            if (mistake) scene.overlay = overlay_for(*mistake, shown);
            return scene;
        }
        return {shown, {mistake->better.move}, shown.turn(), overlay_for(mistake->better)};
    }

    std::optional<Rewind> retry(const Context& context) const {
        if (game_number_ || !is_offered(Control::Retry, context.terminals())) return std::nullopt;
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
    PlayOut play_out_;
};

}  // namespace

effect::Open open_review(const Context& context, ai::Review review, MatchState state,
                         std::optional<std::size_t> number) {
    return {std::make_shared<ReviewPage>(std::move(review), std::move(state), number, context.now)};
}

}  // namespace tictactoe::ui
