#include <algorithm>

#include "support/overloaded.hpp"
#include "ui/messages/commentary.hpp"
#include "ui/messages/training.hpp"
#include "ui/pages/footer.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/scene.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"
#include "ui/views/panel.hpp"

namespace tictactoe::ui {
namespace {

using Result = ai::Attempt::Result;

constexpr int lesson_panel_width = 26;
constexpr int puzzle_panel_width = 17;

/// Draws the streak and the lesson's idea, and returns the part of the panel that is left.
Rect draw_lesson_panel(Frame& frame, Rect panel, lessons::Lesson lesson, int streak) {
    const std::string count = messages::progress(streak);
    const bool both_fit = 2 * lessons::Course::streak_to_pass + text_width(count) <= panel.width;
    const bool count_fits = text_width(count) <= panel.width;
    int x = panel.x;
    for (int step = 0; step < lessons::Course::streak_to_pass && (both_fit || !count_fits); ++step)
        x = frame.write({x, panel.y}, step < streak ? "* " : "· ",
                        step < streak ? styles::strong : styles::faint);
    if (count_fits) frame.write({x, panel.y}, count);
    return draw_paragraphs(frame, panel.below(panel.y + 2), {messages::idea_of(lesson)},
                           styles::plain);
}

/// Draws the player's progress in this game, and returns the part of the panel that is left.
Rect draw_puzzle_panel(Frame& frame, Rect panel, const Trainer& trainer) {
    const Variant variant = trainer.exercise().game.variant();
    std::vector<std::string> lines{std::to_string(trainer.progress().puzzles_solved_in(variant)) +
                                   " solved"};
    if (const std::string run = messages::run_of_days(trainer); !run.empty()) lines.push_back(run);
    if (const auto day = trainer.daily())
        lines.insert(lines.begin(),
                     weekday_of(*day) + ": " + messages::daily_length(*day, variant));
    const Rect rest = draw_lines(frame, panel, lines);
    if (!trainer.is_new_daily_due()) return rest;
    return draw_paragraphs(frame, rest, {"Today's puzzle is ready, and comes next."},
                           styles::strong);
}

/// Draws the text as a winner's banner, with stars on both sides of it.
void draw_celebration(Frame& frame, Point middle, const std::string& text) {
    const std::string banner = " " + text + " ";
    const int width = text_width(banner);
    const int left = std::clamp(middle.x - width / 2, 0, frame.size().width - width);
    frame.write({left, middle.y}, banner, styles::reversed(styles::of(Player::X)));
    const char* const star = frame.charset() == Charset::Unicode ? "★" : "*";
    const int room = std::min(left, frame.size().width - left - width);
    for (int distance = 3; distance <= std::min(room, 9); distance += 3) {
        const Style style = styles::of(distance % 2 == 0 ? Player::X : Player::O);
        frame.write({left - distance, middle.y}, star, style);
        frame.write({left + width - 1 + distance, middle.y}, star, style);
    }
}

/// This page shows one exercise of a lesson or a puzzle: a position, a goal, the player's answer,
/// and the refutation of a wrong one.
class TrainerPage final : public Page {
public:
    explicit TrainerPage(std::optional<std::string> list) : list_(std::move(list)) {}

    std::optional<Variant> board(const Context& context) const override {
        return context.trainer.exercise().game.variant();
    }

    std::optional<os::Clock::time_point> wake_time(const Context& context) const override {
        if (const auto time = play_out_.next_change(context.now)) return time;
        return context.trainer.course() ? std::nullopt : std::optional(context.midnight());
    }

    std::optional<SquareKeys> takes_squares(const Context& context) const override {
        // While an answer is shown, typing a square's name continues, as Enter does.
        return square_keys(context.trainer.exercise().game, "mq", answer_on_show_ ? "p" : "");
    }

    void point_at(Square square, const Context& context) override {
        if (answer_on_show_) return;
        const AnyGame& game = context.trainer.exercise().game;
        play_out_ = {};
        view_for(game.kind()).point_at(square, cursor_, game);
    }

    void draw(Frame& frame, const Context& context) const override {
        const Trainer& trainer = context.trainer;
        const ai::Exercise& exercise = trainer.exercise();
        const Variant variant = exercise.game.variant();
        const Layout layout = lay_out(variant, frame.size(),
                                      exercise.lesson ? lesson_panel_width : puzzle_panel_width);
        Scene scene{attempt() ? attempt()->game : exercise.game, cursor_, std::nullopt, overlay_,
                    context.status.digits};
        scene.is_puzzle = !exercise.lesson;
        if (!answer_on_show_) scene.cursor_owner = Player::X;
        const Scene shown = play_out_.scene_at(context.now, scene);
        const Legend legend = draw_board(frame, layout, title(trainer), shown, std::nullopt);
        const Rect rest = draw_legend(frame, draw_panel(frame, layout.panel, trainer), legend);
        if (!answer_on_show_ && !shown.is_imagined())
            view_for(variant.kind).draw_notes(frame, rest, scene);

        draw_buttons(frame, buttons(trainer));
        const Point middle{layout.board.centre().x, layout.status_row};
        Caption caption = is_searching(trainer) ? hint("Looking for a puzzle.") : caption_;
        const std::string idea = answer_on_show_ && answer_on_show_->idea
                                     ? messages::idea_was(*answer_on_show_->idea, variant)
                                     : "";
        if (has_earned_stars() && text_width(caption.text) + 2 <= frame.size().width) {
            draw_celebration(frame, middle, caption.text);
            draw_caption(frame, {middle.x, middle.y + 1}, hint(idea));
            return;
        }
        if (!idea.empty())
            caption = {
                .text = caption.text + " " + idea, .style = caption.style, .brief = caption.text};
        draw_caption(frame, middle, caption, beside_board(layout, frame.size()));
    }

    std::vector<std::string> help(const Context& context) const override {
        const ai::Exercise& exercise = context.trainer.exercise();
        if (exercise.lesson) return messages::lessons_help();
        return {
            "You are X, and can win in the stated number of your own moves, however well O "
            "defends. Pick a square with the arrows and Enter.",
            "After a wrong move you see why it fails, and try again. T gives a hint. A second T "
            "shows the move, and then this try is not counted. Tab shows the solution.",
            messages::explain(exercise.game.variant(), Terminals::One)};
    }

    Effects handle(Input input, const Context& context) override {
        Trainer& trainer = context.trainer;
        const bool in_lesson = trainer.course().has_value();
        const bool has_passed = answer_on_show_ && answer_on_show_->passes_lesson;
        if (answer_on_show_ && input == Input{PlayOut::key}) play_out_.restart(context.now);
        // A key acts on the real position, so that must be the one on show.
        if (!answer_on_show_) play_out_ = {};

        const bool leaves = is(input, Key::Escape) || is(input, Control::Menu);
        if (in_lesson && is(input, Key::Tab) && !has_passed) trainer.skip();
        if (in_lesson && (leaves || is(input, Key::Tab))) return {effect::Close{}};
        if (leaves) trainer.stop();
        if (is(input, Control::Menu) && !list_)
            return {effect::Close{}, open_menu(context, MenuRow::Game)};
        if (leaves) return {effect::Close{}};
        if (answer_on_show_ && !is(input, Key::Tab))
            return handle_while_answer_is_shown(input, trainer);

        if (is(input, Key::Tab) && trainer.awaits_answer())
            trainer.skip();
        else if (is(input, Key::Tab))
            next_exercise(trainer);
        else if (!is(input, Control::Tip))
            handle_on_board(input, context);
        else if (in_lesson || hinted_ == trainer.exercise())
            trainer.ask_for_tip();
        else
            trainer.ask_for_hint();
        return {};
    }

    void on_feedback(const Feedback& feedback, const Context& context) override {
        const ai::Exercise& exercise = feedback.exercise;
        std::visit(
            Overloaded{
                [&](Feedback::Posed) {
                    cursor_ = {exercise.game.moves().back()};
                    show_goal(exercise);
                },
                [&](Feedback::NoPuzzle) {
                    caption_ = {messages::no_puzzles(exercise.game.variant())};
                },
                [&](Feedback::OutOfMemory) {
                    caption_ = {messages::out_of_memory, styles::strong};
                },
                [&](Feedback::Hint) {
                    hinted_ = exercise;
                    overlay_ = overlay_for(*feedback.idea);
                    caption_ = {.text =
                                    "Win in " + std::to_string(exercise.moves_left) + ". " +
                                    messages::hint_for(*feedback.idea, exercise.game.variant())};
                },
                [&](const Feedback::Solution& solution) {
                    answer_on_show_ = feedback;
                    cursor_ = {solution.moves.front()};
                    overlay_ = {.squares = {solution.moves.front()}};
                    play_out_ = {exercise.game, solution.moves, context.now};
                    caption_ = {"The solution starts with " +
                                messages::where(solution.moves.front(), exercise.game.variant(),
                                                context.naming()) +
                                "."};
                },
                [&](const ai::Attempt& attempt) { on_attempt(attempt, feedback, context); },
                [&](const ai::Tip& tip) {
                    cursor_ = {tip.move};
                    overlay_ = overlay_for(tip);
                    play_out_ = {exercise.game, tip.principal_variation, context.now};
                    caption_ = {messages::Commentary({}, exercise.game, context.naming()).tip(tip)};
                },
            },
            feedback.what);
    }

private:
    /// Returns the answer on show, unless there is none or it is the solution.
    const ai::Attempt* attempt() const {
        return answer_on_show_ ? std::get_if<ai::Attempt>(&answer_on_show_->what) : nullptr;
    }
    bool shows(Result result) const { return attempt() != nullptr && attempt()->result == result; }

    bool has_earned_stars() const {
        return shows(Result::Solved) && !answer_on_show_->exercise.lesson &&
               answer_on_show_->help != Help::Tip;
    }

    bool is_searching(const Trainer& trainer) const {
        return trainer.busy() && caption_.text.empty();
    }

    static std::string title(const Trainer& trainer) {
        if (const auto lesson = trainer.exercise().lesson) return messages::heading(*lesson);
        const std::optional<Day> day = trainer.daily();
        if (!day) return "Practice";
        const bool is_solved =
            trainer.progress().has_solved_daily(trainer.exercise().game.variant(), *day);
        return messages::daily_title(*day, trainer.today()) + (is_solved ? ", solved" : "");
    }

    Rect draw_panel(Frame& frame, Rect panel, const Trainer& trainer) const {
        const std::optional<lessons::Lesson> lesson = trainer.exercise().lesson;
        if (!lesson) return draw_puzzle_panel(frame, panel, trainer);
        const bool has_passed = answer_on_show_ && answer_on_show_->passes_lesson;
        return draw_lesson_panel(
            frame, panel, *lesson,
            has_passed ? lessons::Course::streak_to_pass : trainer.course()->streak());
    }

    std::vector<Button> buttons(const Trainer& trainer) const {
        const bool is_wrong = shows(Result::Wrong);
        std::vector<Button> row{button(Control::Tip, 2)};
        if (!trainer.course())
            row.front().label = hinted_ == trainer.exercise() ? "Show move" : "Hint";
        if (answer_on_show_) row = {{"Enter", is_wrong ? "Try again" : "Next", Key::Enter}};
        if (answer_on_show_ && !play_out_.empty())
            row.push_back({key_name(PlayOut::key), "Watch", PlayOut::key, 4});
        if (!answer_on_show_ || is_wrong) row.push_back({"Tab", "Skip", Key::Tab, 1});
        row.push_back({"Esc", list_.value_or("Close"), Key::Escape});
        row.push_back(button(Control::Quit, 3));
        return row;
    }

    void next_exercise(Trainer& trainer) {
        answer_on_show_.reset();
        play_out_ = {};
        overlay_ = {};
        caption_ = {};
        trainer.pose_next();
    }

    Effects handle_while_answer_is_shown(Input input, Trainer& trainer) {
        if (!is(input, Key::Enter) && !std::holds_alternative<Square>(input)) return {};
        if (answer_on_show_->passes_lesson) return {effect::Close{}};
        if (shows(Result::Wrong))
            show_goal(trainer.exercise());
        else
            next_exercise(trainer);
        return {};
    }

    void handle_on_board(Input input, const Context& context) {
        const AnyGame& game = context.trainer.exercise().game;
        if (game.over()) return;
        if (const auto unused =
                unused_keys_.describe(input, view_for(game.kind()).digits_play(game.grid())))
            caption_ = {messages::goal(context.trainer.exercise()) + " " + unused->brief,
                        styles::strong};
        const auto move = view_for(game.kind()).handle(input, cursor_, game, context.status.digits);
        if (!move || !context.trainer.awaits_answer()) return;
        if (game.is_legal(*move))
            context.trainer.answer(*move);
        else
            caption_ = {
                messages::messages_for(game.kind()).refused_move(game, *move, context.naming()),
                styles::strong};
    }

    void show_goal(const ai::Exercise& exercise) {
        answer_on_show_.reset();
        overlay_ = {};
        play_out_ = {};
        cursor_ = {nearest_legal_square(cursor_.square, exercise.game)};
        caption_ = {messages::goal(exercise), styles::strong};
    }

    void on_attempt(const ai::Attempt& attempt, const Feedback& feedback, const Context& context) {
        overlay_ = {.tactics = attempt.made};
        caption_ = {messages::judgement(feedback, context.naming()), styles::strong};
        if (attempt.result == Result::Right) {
            cursor_ = {nearest_legal_square(cursor_.square, context.trainer.exercise().game)};
            return;
        }
        answer_on_show_ = feedback;
        play_out_ = {attempt.game, attempt.replies, context.now};
    }

    std::optional<std::string> list_;
    Cursor cursor_;
    /// This is the position for which a hint has been given, so that T now shows the move.
    std::optional<ai::Exercise> hinted_;
    /// This holds the solution, or an answer that was wrong or solved the exercise. It is shown
    /// until Enter is pressed.
    std::optional<Feedback> answer_on_show_;
    Overlay overlay_;
    PlayOut play_out_;
    Caption caption_;
    UnusedKeys unused_keys_;
};

}  // namespace

effect::Open open_exercises(std::optional<std::string> list) {
    return {std::make_shared<TrainerPage>(std::move(list))};
}

}  // namespace tictactoe::ui
