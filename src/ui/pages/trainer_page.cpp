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
    std::optional<Variant> board(const Context& context) const override {
        return context.trainer.exercise().game.variant();
    }

    std::optional<os::Clock::time_point> wake_time(const Context& context) const override {
        return play_out_.next_change(context.now);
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
        Scene scene{answer_on_show_ ? attempt().game : exercise.game, cursor_, std::nullopt,
                    overlay_, context.status.digits};
        scene.is_puzzle = !exercise.lesson;
        if (!answer_on_show_) scene.cursor_owner = Player::X;
        const Scene shown = play_out_.scene_at(context.now, scene);
        const Legend legend = draw_board(frame, layout, title(trainer), shown, std::nullopt);
        const Rect rest = draw_legend(frame, draw_panel(frame, layout.panel, trainer), legend);
        if (!answer_on_show_ && !shown.is_imagined())
            view_for(variant.kind).draw_notes(frame, rest, scene);

        draw_buttons(frame, buttons(exercise));
        const Point middle{layout.board.centre().x, layout.status_row};
        if (shows_solved_puzzle() && text_width(caption_.text) + 2 <= frame.size().width)
            draw_celebration(frame, middle, caption_.text);
        else
            draw_caption(frame, middle,
                         is_searching(trainer) ? hint("Looking for a puzzle.") : caption_,
                         beside_board(layout, frame.size()));
    }

    std::vector<std::string> help(const Context& context) const override {
        const ai::Exercise& exercise = context.trainer.exercise();
        if (exercise.lesson) return messages::lessons_help();
        return {
            "You are X, and can win in the stated number of your own moves, however well O "
            "defends. "
            "Pick a square with the arrows and Enter.",
            "After a wrong move you see why it fails, and try again. T shows the right move. Tab "
            "skips "
            "the puzzle.",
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
        if (is(input, Key::Escape)) return {effect::Close{}};
        if (is(input, Control::Menu)) return {effect::Close{}, open_menu(context, MenuRow::Game)};
        if (answer_on_show_ && !is(input, Key::Tab))
            return handle_while_answer_is_shown(input, trainer);

        if (is(input, Key::Tab))
            next_exercise(trainer);
        else if (is(input, Control::Tip))
            trainer.ask_for_tip();
        else
            handle_on_board(input, context);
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
    const ai::Attempt& attempt() const { return std::get<ai::Attempt>(answer_on_show_->what); }

    bool shows_solved_puzzle() const {
        return answer_on_show_ && attempt().result == Result::Solved &&
               !answer_on_show_->exercise.lesson;
    }

    bool is_searching(const Trainer& trainer) const {
        return trainer.busy() && caption_.text.empty();
    }

    static std::string title(const Trainer& trainer) {
        if (const auto lesson = trainer.exercise().lesson) return messages::heading(*lesson);
        if (!trainer.is_todays_puzzle()) return "Puzzle";
        return trainer.was_ever_solved() ? "Today's puzzle, solved" : "Today's puzzle";
    }

    Rect draw_panel(Frame& frame, Rect panel, const Trainer& trainer) const {
        const std::optional<lessons::Lesson> lesson = trainer.exercise().lesson;
        if (!lesson) return draw_lines(frame, panel, messages::puzzle_record(trainer));
        const bool has_passed = answer_on_show_ && answer_on_show_->passes_lesson;
        return draw_lesson_panel(
            frame, panel, *lesson,
            has_passed ? lessons::Course::streak_to_pass : trainer.course()->streak());
    }

    std::vector<Button> buttons(const ai::Exercise& exercise) const {
        const bool is_wrong = answer_on_show_ && attempt().result == Result::Wrong;
        std::vector<Button> row{button(Control::Tip, 2)};
        if (answer_on_show_) row = {{"Enter", is_wrong ? "Try again" : "Next", Key::Enter}};
        if (answer_on_show_ && !play_out_.empty())
            row.push_back({key_name(PlayOut::key), "Watch", PlayOut::key, 4});
        if (!answer_on_show_ || is_wrong) row.push_back({"Tab", "Skip", Key::Tab, 1});
        row.push_back({"Esc", exercise.lesson ? "Lessons" : "Close", Key::Escape});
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
        if (attempt().result == Result::Solved)
            next_exercise(trainer);
        else
            show_goal(trainer.exercise());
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

    Cursor cursor_;
    /// This holds an answer that was wrong or solved the exercise. It is shown until Enter is
    /// pressed.
    std::optional<Feedback> answer_on_show_;
    Overlay overlay_;
    PlayOut play_out_;
    Caption caption_;
    UnusedKeys unused_keys_;
};

}  // namespace

effect::Open open_exercises() {
    return {std::make_shared<TrainerPage>()};
}

}  // namespace tictactoe::ui
