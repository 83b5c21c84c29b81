#include "ui/command_parser.hpp"
#include "ui/messages/advice.hpp"
#include "ui/pages/footer.hpp"
#include "ui/pages/input.hpp"
#include "ui/pages/typing.hpp"
#include "ui/views/classic_view.hpp"
#include "ui/views/cursor.hpp"
#include "ui/views/toss_view.hpp"

namespace tictactoe::ui {
namespace {

/// A key meant for the last move must not wipe the result away.
constexpr std::chrono::milliseconds time_to_see_result{500};

bool is_two_people(const Setup& setup) {
    return setup.is_person(Player::X) && setup.is_person(Player::O);
}

/// The computer's first move or pick follows other news at once, and must not wipe it out.
bool is_programs_opening(const Change& change, const MatchState& state) {
    const bool first_move = change.kind == Change::Kind::Moved && state.game.moves().size() == 1;
    return (first_move || change.kind == Change::Kind::Picked) && !state.setup.is_person(change.by);
}

bool begins_game(const Change& change) {
    using enum Change::Kind;
    return change.kind == Cleared || change.kind == ClearedAgain || change.kind == MatchBegun ||
           change.kind == TossWon || change.kind == Loaded;
}

/// The coach must not wipe out a tip or spoil a retry, nor the computer's reply a verdict.
enum class Showing : std::uint8_t { News, Tip, Retry, Verdict };

/// The board, or the toss while there is one.
class GamePage final : public Page {
public:
    explicit GamePage(const MatchState& state)
        : cursor_(state.game), caption_(what_to_press(state)) {}

    void draw(Frame& frame, const Context& context) const override {
        const MatchState& state = context.state();
        Scene scene{state.game, cursor_.square(), std::nullopt, overlay_, cursor_.picked_board()};
        const bool ended = context.session.link() && context.session.link()->ended;
        if (!state.over() && !ended)
            scene.cursor_owner =
                context.session.link() ? context.session.player_here() : state.actor();
        const Point middle = toss_.is_shown(state)
                                 ? toss_.draw(frame, state)
                                 : draw_scene(frame, "Tic-tac-toe", scene, context);
        draw_buttons(frame, game_buttons(context));
        if (ended && !state.over())
            frame.write_centred(middle, "Play has ended", styles::strong);
        else
            draw_status(frame, middle, state, context.session.thinking());
        draw_caption(frame, {middle.x, middle.y + 1}, caption_);
        if (prompt_) draw_prompt(frame, *prompt_);
    }

    Response handle(Gesture gesture, const Context& context) override {
        const MatchState& state = context.state();
        if (prompt_) return type_at_prompt(gesture, context);
        const bool toss_was_up = !state.toss && toss_.dismiss();
        if (toss_was_up) caption_ = what_to_press(state);
        if (toss_was_up && is(gesture, Key::Enter)) return {};
        if (const auto* const key = std::get_if<char>(&gesture))
            if (const auto action = action_for_key(*key)) return act(*action, context);
        if (is(gesture, Key::Escape)) {
            if (context.session.match().proposal()) return {.command = SimpleCommand::Decline};
            cursor_.select(cursor_.square());
            caption_ = {};  // In a small window it may be covering the buttons.
            return {};
        }
        if (state.over() && is(gesture, Key::Enter)) {
            if (context.now < ended_at_ + time_to_see_result) return {};
            return {.command = SimpleCommand::Reset};
        }
        if (!state.toss)
            return {.command = cursor_.handle(gesture, state.game, context.session.digits())};
        if (state.picks_are_secret() && is(gesture, Key::Enter))
            caption_ = {TossView::what_to_press(state), styles::strong};
        return {.command = toss_.handle(gesture, state)};
    }

    bool shows_board() const override { return true; }
    bool takes_text() const override { return prompt_.has_value(); }

    Response notice(const Event& event, const Context& context) override {
        if (const auto* const change = std::get_if<Change>(&event.what)) {
            follow(*change, event.state, context);
        } else if (const auto* const refusal = std::get_if<Refusal>(&event.what)) {
            caption_ = {messages::sentence(*refusal, event.state, voice), styles::strong};
        } else if (const auto* const link = std::get_if<Link>(&event.what)) {
            caption_ = {strings::capitalised(messages::sentence(*link, event.state, voice)) +
                            next_step(context.session),
                        link->connected() ? styles::plain : styles::strong};
        } else if (const auto* const fault = std::get_if<BotFault>(&event.what)) {
            caption_ = {"The bot has failed. U undoes, and M changes who plays.", styles::strong};
            return opening(fault_page(*fault, event.state.game));
        } else if (const auto* const failure = std::get_if<SaveFailed>(&event.what)) {
            caption_ = {messages::cannot_save(failure->reason), styles::strong};
        } else if (const auto* const offered = std::get_if<SavedMatch>(&event.what)) {
            caption_ =
                hint(caption_.text + " P continues " + messages::standing(offered->state()) + ".");
            caption_.brief = "P: past matches";
        } else {
            return take_advice(event);
        }
        return {};
    }

private:
    Response take_advice(const Event& event) {
        const messages::Commentary words(event.state, voice);
        if (const auto* const review = std::get_if<ai::Review>(&event.what))
            return opening(review_page(*review, event.state.game));
        if (const auto* const tip = std::get_if<ai::Tip>(&event.what)) {
            cursor_.select(tip->move);
            overlay_ = overlay_for(*tip);
            caption_ = {words.tip(*tip)};
            showing_ = Showing::Tip;
        } else if (const auto* const verdict = std::get_if<ai::Verdict>(&event.what)) {
            caption_ = {words.verdict(*verdict), styles::strong};
            showing_ = Showing::Verdict;
        } else if (showing_ != Showing::Tip) {
            const auto& survey = std::get<ai::Survey>(event.what);
            overlay_ = overlay_for(survey);
            const std::string text = words.survey(survey);
            if (!text.empty() && (caption_.is_hint || std::exchange(coach_just_on_, false)))
                caption_ = {.text = text, .is_hint = true};
        }
        return {};
    }

    Response act(Action action, const Context& context) {
        if (!is_offered(action, context.terminals())) {
            caption_ = {messages::not_offered(action), styles::strong};
            return {};
        }
        if (const auto* const edit = std::get_if<SimpleCommand>(&action)) return {.command = *edit};
        if (const auto* const request = std::get_if<Request>(&action))
            return fulfil(*request, context);
        if (action != Action{Question::Coach}) return {.question = std::get<Question>(action)};
        const bool on = !context.session.coaching();
        overlay_ = {};
        caption_ = {on ? "Coach on." : "Coach off."};
        coach_just_on_ = on && showing_ != Showing::Retry;
        if (showing_ != Showing::Retry)
            showing_ = Showing::News;
        else if (on)
            caption_.text += " It waits until you have tried a move.";
        return {.coaching = on};
    }

    Response fulfil(Request request, const Context& context) {
        switch (request) {
            case Request::Menu: return opening(menu_page(context.state().setup, first_menu_row()));
            case Request::Past: return opening(past_page(context.session));
            case Request::Learn:
                return opening(lessons_page(lessons::Lesson::Win, context.session));
            case Request::Help: return opening(help_page());
            case Request::Quit: return {.quit = true};
            case Request::Prompt: prompt_.emplace(); break;
            case Request::ShowScore:
                caption_ = {messages::score_line(context.state().score())};
                break;
            case Request::ShowMoves: caption_ = {messages::move_list(context.state().game)}; break;
            case Request::ShowBoard: caption_ = {}; break;
        }
        return {};
    }

    Response type_at_prompt(Gesture gesture, const Context& context) {
        constexpr std::size_t longest_entry = 200;
        if (is(gesture, Key::Enter))
            return obey_prompt(*std::exchange(prompt_, std::nullopt), context);
        if (is(gesture, Key::Escape) || (is(gesture, Key::Backspace) && prompt_->empty()))
            prompt_.reset();
        else
            prompt_ = typed_into(*prompt_, gesture, longest_entry);
        return {};
    }

    Response obey_prompt(const std::string& typed, const Context& context) {
        const messages::Entry entry =
            messages::read_entry(typed, context.state(), context.session.digits());
        if (const auto* const action = std::get_if<Action>(&entry)) return act(*action, context);
        if (const auto* const past = std::get_if<messages::Continue>(&entry))
            return {.resume_number = past->number};
        if (const auto* const lesson = std::get_if<lessons::Lesson>(&entry))
            return is_offered(Request::Learn, context.terminals())
                       ? opening(lessons_page(*lesson, context.session))
                       : act(Request::Learn, context);
        if (const auto* const problem = std::get_if<Problem>(&entry))
            caption_ = {problem->reason, styles::strong};
        const auto* const command = std::get_if<Command>(&entry);
        if (!command) return {};
        const auto* const square = std::get_if<Square>(command);
        if (square && context.state().game.is_legal(*square)) cursor_.select(*square);
        return {.command = *command};
    }

    void follow(const Change& change, const MatchState& state, const Context& context) {
        overlay_ = {};
        coach_just_on_ = false;
        inviting_names_ = false;
        const bool replies_to_retry = std::exchange(showing_, Showing::News) == Showing::Verdict &&
                                      change.kind == Change::Kind::Moved &&
                                      !state.setup.is_person(change.by);
        toss_.follow(change, state);
        if (begins_game(change)) cursor_.restart(state.game);
        cursor_.follow(state.game);
        if (std::holds_alternative<Rewind>(change.command)) {
            cursor_.select(change.squares.front());
            caption_ = {messages::try_again(state.game, change.squares)};
            showing_ = Showing::Retry;
            return;
        }
        const bool link_speaks = change.kind == Change::Kind::Loaded && context.session.link();
        if (link_speaks || replies_to_retry || is_programs_opening(change, state)) return;
        caption_ = caption_for(change, state);
        caption_.text += next_step(context.session);
        if (change.kind == Change::Kind::TossWon) caption_.text += " Press Enter.";
        if (change.kind != Change::Kind::Moved || !state.over()) return;
        ended_at_ = context.now;
        if (is_two_people(state.setup) && !context.session.link()) suggest(state);
    }

    /// What two people who have just finished a game might like to know. Each is said once.
    void suggest(const MatchState& state) {
        const bool classic_draw = state.setup.variant.is_ordinary() && !state.game.winner();
        draws_in_a_row_ = classic_draw ? draws_in_a_row_ + 1 : 0;
        const bool nameless =
            state.setup.players.x.name.empty() && state.setup.players.o.name.empty();
        if (draws_in_a_row_ == 3 && !std::exchange(suggested_games_, true)) {
            caption_ = {"Three draws in a row! M has games that do not draw. Enter plays again."};
        } else if (nameless && !std::exchange(suggested_names_, true)) {
            caption_.text += " M puts in your names.";
            inviting_names_ = true;
        }
    }

    /// Who plays O is changed most often, but someone who was just invited to will type a name.
    Field first_menu_row() const { return inviting_names_ ? Field::XName : Field::O; }

    Cursor cursor_;
    std::optional<std::string> prompt_;
    os::Clock::time_point ended_at_;
    int draws_in_a_row_ = 0;
    bool suggested_games_ = false;
    bool suggested_names_ = false;
    bool inviting_names_ = false;
    /// The coach's first words may take the place of the caption that says so.
    bool coach_just_on_ = false;
    TossView toss_;
    Caption caption_;
    Overlay overlay_;
    Showing showing_ = Showing::News;
};

}  // namespace

std::unique_ptr<Page> game_page(const MatchState& state) {
    return std::make_unique<GamePage>(state);
}

}  // namespace tictactoe::ui
