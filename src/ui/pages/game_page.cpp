#include <utility>

#include "support/overloaded.hpp"
#include "ui/command_parser.hpp"
#include "ui/messages/commentary.hpp"
#include "ui/messages/history.hpp"
#include "ui/messages/phrases.hpp"
#include "ui/messages/reading.hpp"
#include "ui/pages/footer.hpp"
#include "ui/pages/scene.hpp"
#include "ui/pages/text_field.hpp"
#include "ui/views/game_view.hpp"
#include "ui/views/toss_view.hpp"

namespace tictactoe::ui {
namespace {

using Priority = MessageBar::Priority;

/// Enter and clicks are ignored for this long after a game, so that a double press cannot clear the
/// result.
constexpr std::chrono::milliseconds time_to_see_result{500};

/// Returns the person at this keyboard who moves next, or nothing if two programs are playing.
std::optional<Player> person_here(const Context& context) {
    const Player player = context.status.player_here;
    if (!context.state().setup.is_person(player)) return std::nullopt;
    return player;
}

/// This page shows the game that is being played, or the toss that comes before it.
class GamePage final : public Page {
public:
    explicit GamePage(const MatchState& state) : messages_(what_to_press(state)) {
        move_cursor_near(state.game.grid().centre(), state.game);
    }

    std::optional<Variant> board(const Context& context) const override {
        return context.state().setup.variant;
    }

    bool takes_text() const override { return prompt_.is_open(); }

    std::optional<SquareKeys> takes_squares(const Context& context) const override {
        if (prompt_.is_open() || context.state().toss) return std::nullopt;
        return square_keys(context.state().game, "nqr", "cmp");
    }

    void point_at(Square square, const Context& context) override {
        play_out_ = {};
        view_for(context.state().game.kind()).point_at(square, cursor_, context.state().game);
    }

    std::optional<os::Clock::time_point> wake_time(const Context& context) const override {
        return play_out_.next_change(context.now);
    }

    void draw(Frame& frame, const Context& context) const override {
        const MatchState& state = context.state();
        const std::optional<Link> link = context.status.link;
        const bool link_ended = link && link->ended;

        Scene scene{state.game, cursor_, std::nullopt, overlay_, context.status.digits};
        // The menu can turn the coach off while its marks are on the board.
        const bool coach_has_left = overlay_is_survey_ && !context.status.coaching;
        if (coach_has_left) scene.overlay = {};
        if (!state.over() && !link_ended) scene.cursor_owner = person_here(context);
        const auto [middle, beside] =
            toss_.is_shown(state)
                ? CaptionRoom{toss_.draw(frame, state)}
                : draw_scene(frame, "Tic-tac-toe", play_out_.scene_at(context.now, scene), state,
                             link, messages::level_lines(state.setup, context.status.against_auto));

        draw_buttons(frame, game_buttons(context));
        if (link_ended && !state.over())
            frame.write_centred(middle, "Play has ended", styles::strong);
        else
            draw_status(frame, middle, context);
        if (!coach_has_left || messages_.priority() != Priority::Coach)
            draw_caption(frame, {middle.x, middle.y + 1}, messages_.caption(), beside);
        if (context.status.save_problem) draw_not_saved(frame, middle.y);
        prompt_.draw(frame);
    }

    std::vector<std::string> help(const Context& context) const override {
        if (!context.state().toss) return {};
        return {
            "Rock, paper, scissors decides who opens. Rock beats scissors, scissors beat paper, "
            "and "
            "paper beats rock. The first player to win two rounds makes the first move.",
            "Press 1, 2 or 3 to pick. Between two people X picks first, and nothing shows until "
            "both have picked. M opens the menu, where you can choose another opener."};
    }

    Effects handle(Input input, const Context& context) override {
        const MatchState& state = context.state();
        messages_.mark_seen();
        play_out_ = {};  // A key acts on the real position, so that must be the one on show.
        if (prompt_.is_open()) {
            const std::optional<std::string> line = prompt_.handle(input);
            return line ? run_line(*line, context) : Effects{};
        }
        if (!state.toss && toss_.dismiss()) {
            messages_.show(what_to_press(state), Priority::Hint);
            if (is(input, Key::Enter)) return {};
        }

        if (const auto* const key = std::get_if<char>(&input))
            if (const auto control = control_for_key(*key)) return run_control(*control, context);
        if (is(input, Key::Escape)) return cancel(context);
        const bool digits_play = state.toss
                                     ? digit(input) <= std::ssize(hands)
                                     : view_for(state.game.kind()).digits_play(state.game.grid());
        if (const auto unused = unused_keys_.describe(input, digits_play))
            messages_.show(*unused, Priority::Hint);
        if (state.toss) return handle_toss(input, state);
        if (state.over() && (is(input, Key::Enter) || std::holds_alternative<Square>(input))) {
            if (context.now < ended_at_ + time_to_see_result) return {};
            return {Command{SimpleCommand::Reset}};
        }
        const auto move =
            view_for(state.game.kind()).handle(input, cursor_, state.game, context.status.digits);
        if (!move) return {};
        return {Command{*move}};
    }

    Effects paste(std::string_view text, const Context& /*context*/) override {
        prompt_.paste(text);
        return {};
    }

    Effects on_event(const Event& event, const Context& context) override {
        const MatchState& state = event.state;
        const messages::Commentary commentary(state, context.naming());
        std::optional<effect::Open> opened;
        std::visit(Overloaded{
                       [&](const Change& change) { on_change(change, state, context); },
                       [&](const Refusal& refusal) {
                           awaiting_review_ = false;
                           messages_.show({messages::sentence(refusal, state, context.naming()),
                                           styles::strong});
                       },
                       [&](const Link& link) { messages_.show(caption_for(link, state, context)); },
                       [&](const BotFault& fault) {
                           messages_.show({"The bot has failed. U undoes, and M changes who plays.",
                                           styles::strong});
                           opened = open_bot_fault(messages::sentence(fault, state.game));
                       },
                       [&](const SaveFailed& failure) {
                           messages_.show({messages::cannot_save(failure.reason), styles::strong},
                                          Priority::Error);
                       },
                       [&](const SavedMatch& newest) {
                           messages_.offer(offer_to_continue(newest.state, state), Priority::Hint);
                       },
                       [&](const BotNeedsConfirmation& bot) {
                           opened = open_bot_confirmation(bot.opening);
                       },
                       [&](const PastReview& past) {
                           // A review that was asked for on the list of games is opened by that
                           // page.
                           if (std::exchange(awaiting_review_, false))
                               opened = open_review(context, past.review, past.state, past.number);
                       },
                       [&](const ai::Tip& tip) {
                           cursor_ = {tip.move};
                           overlay_ = overlay_for(tip);
                           overlay_is_survey_ = false;
                           play_out_ = {state.game, tip.principal_variation, context.now};
                           messages_.show({commentary.tip(tip)}, Priority::Tip);
                       },
                       [](const Forgotten& /*for the list of matches*/) {},
                       [](const CannotListen& /*for the form*/) {},
                       [&](const ai::Survey& survey) { on_survey(survey, commentary); },
                       [&](const ai::Verdict& verdict) {
                           messages_.show({commentary.verdict(verdict), styles::strong},
                                          Priority::Verdict);
                       },
                       [&](const ai::Review& review) {
                           if (std::exchange(awaiting_review_, false))
                               opened = open_review(context, review, state);
                       },
                   },
                   event.what);
        return opened ? Effects{*opened} : Effects{};
    }

private:
    void move_cursor_near(Square square, const AnyGame& game) {
        cursor_ = view_for(game.kind()).cursor_after_change(square, game);
    }

    /// Before a retry, moves the cursor off the mistaken square, so that Enter cannot repeat it.
    /// It goes to the opponent's last mark if the game allows that.
    void move_cursor_off(Square mistake, const AnyGame& game) {
        move_cursor_near(game.moves().empty() ? mistake : game.moves().back(), game);
        for (const Square other : game.legal_moves())
            if (cursor_.square == mistake) cursor_ = {other};
    }

    Effects cancel(const Context& context) {
        if (const auto link = context.status.link; link && link->ended)
            return {disconnect(context)};
        if (context.status.proposal) return {Command{SimpleCommand::Decline}};
        cursor_.chosen_board.reset();
        messages_.show({}, Priority::Hint);  // In a small window it may be covering the board.
        return {};
    }

    Effects handle_toss(Input input, const MatchState& state) {
        if (state.picks_are_secret() && is(input, Key::Enter))
            messages_.show({TossView::what_to_press(state), styles::strong});
        const std::optional<Hand> hand = toss_.handle(input, state);
        if (!hand) return {};
        return {Command{*hand}};
    }

    Effects run_control(Control control, const Context& context) {
        const MatchState& state = context.state();
        awaiting_review_ = control == Control::Review;
        if (context.terminals() == Terminals::Two && !is_offered(control, Terminals::Two)) {
            messages_.show({messages::not_offered(control), styles::strong});
            return {};
        }
        if (control == Control::Coach) return toggle_coach(context.status);

        if (const auto& request = binding_of(control).request) return {*request};
        switch (control) {
            case Control::Menu: return {open_menu(context, menu_row_)};
            case Control::Past: return {open_past(context)};
            case Control::Games: return {open_games(context)};
            case Control::Learn: return {open_training(context, Lessons{})};
            case Control::Puzzle:
                return {
                    open_training(context, Puzzles{state.setup.variant, context.trainer.today()})};
            case Control::Help: return {open_help()};
            case Control::Quit: return {effect::Quit{}};
            case Control::Prompt: prompt_.open(); break;
            case Control::ShowScore: messages_.show({messages::score_line(state.score())}); break;
            case Control::ShowMoves: messages_.show({messages::move_list(state.game)}); break;
            default: messages_.show({}, Priority::Hint); break;
        }
        return {};
    }

    Effects toggle_coach(const Status& status) {
        const bool on = !status.coaching;
        std::string text = on ? "Coach on." : "Coach off.";
        if (on && status.retrying) text += " It waits until you have tried a move.";
        overlay_ = {};
        messages_.show({text}, Priority::Hint);
        return {request::SetCoaching{on}};
    }

    /// Runs a line that was typed at the prompt.
    Effects run_line(const std::string& line, const Context& context) {
        const ParsedLine parsed =
            parse_line(line, context.state(), context.status.digits, context.terminals());
        if (const auto* const control = std::get_if<Control>(&parsed))
            return run_control(*control, context);
        if (std::holds_alternative<ListAll>(parsed)) return {open_past(context)};
        if (const auto* const forget = std::get_if<AskToForget>(&parsed))
            return {open_past(context, forget->number)};
        if (const auto* const lesson = std::get_if<lessons::Lesson>(&parsed))
            return {open_training(context, Lessons{*lesson})};
        if (const auto* const reading = std::get_if<messages::Reading>(&parsed))
            messages_.show({messages::read_out(*reading, context.state().game)});
        if (const auto* const problem = std::get_if<Problem>(&parsed))
            messages_.show({problem->reason, styles::strong});

        const auto* const request = std::get_if<Request>(&parsed);
        if (!request) return {};
        if (const auto move = move_in(parsed); move && context.state().game.is_legal(*move))
            cursor_ = {*move};
        if (std::holds_alternative<request::ReviewGame>(*request)) awaiting_review_ = true;
        return {*request};
    }

    void on_survey(const ai::Survey& survey, const messages::Commentary& commentary) {
        if (messages_.priority() == Priority::Tip) return;  // The tip's marks stay on the board.
        overlay_ = overlay_for(survey);
        overlay_is_survey_ = true;
        const std::string text = commentary.survey(survey);
        if (!text.empty()) messages_.offer({.text = text, .is_hint = true}, Priority::Coach);
    }

    void on_change(const Change& change, const MatchState& state, const Context& context) {
        overlay_ = {};
        play_out_ = {};
        menu_row_ = usual_menu_row;
        toss_.follow(change, state);
        move_cursor_near(change.begins_game() ? state.game.grid().centre() : cursor_.square,
                         state.game);
        if (std::holds_alternative<Rewind>(change.command))
            move_cursor_off(change.squares.front(), state.game);

        if (change.kind == Change::Kind::Moved && state.over()) ended_at_ = context.now;
        announce(change, state, context);
    }

    void announce(const Change& change, const MatchState& state, const Context& context) {
        // When a guest is welcomed, the event about the link follows and says more.
        if (change.kind == Change::Kind::Loaded && context.status.link) return;

        Caption caption = caption_for(change, state, context);
        if (const auto& level = change.level_change) {
            messages_.show({messages::sentence(*level, state.setup, messages::screen_naming) + " " +
                            caption.text});
            if (level->suggests_other_games) menu_row_ = MenuRow::Game;
            return;
        }
        const bool moved = change.kind == Change::Kind::Moved;
        if (moved && state.over() && !context.status.link)
            if (const auto due = hints_.after_game(state)) {
                caption = due->caption;
                menu_row_ = due->row;
            }
        const bool by_program = !state.setup.is_person(change.by);
        if (by_program && (moved || change.kind == Change::Kind::Picked)) {
            // A program opens straight after news such as "New match", which must stay readable.
            if (state.game.moves().size() > 1) messages_.expire(Priority::Tip);
            messages_.offer(caption, Priority::Hint);
        } else {
            messages_.show(caption, caption.is_hint ? Priority::Hint : Priority::News);
        }
    }

    Cursor cursor_;
    Overlay overlay_;
    bool overlay_is_survey_ = false;
    PlayOut play_out_;
    TossView toss_;
    MessageBar messages_;
    Prompt prompt_;
    UnusedKeys unused_keys_;
    DiscoveryHints hints_;
    /// The menu opens at this row, which a hint may have pointed to.
    MenuRow menu_row_ = usual_menu_row;
    os::Clock::time_point ended_at_;
    /// A review arrives several times as it is made, but only the first opens its page.
    bool awaiting_review_ = false;
};

}  // namespace

effect::Open open_game(const MatchState& state) {
    return {std::make_shared<GamePage>(state)};
}

}  // namespace tictactoe::ui
