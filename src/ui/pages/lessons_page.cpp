#include "ui/messages/advice.hpp"
#include "ui/messages/lessons.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/play_out.hpp"
#include "ui/pages/scene.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

using lessons::all_lessons;
using lessons::Lesson;

constexpr int widest_idea = 56;
constexpr int lesson_panel_width = 26;

/// This page lists the lessons and explains the selected one. It then shows that lesson's
/// exercises.
class LessonsPage final : public Page {
public:
    LessonsPage(Lesson first, ai::Random random) : course_(first, random), listed_(first) {}

    std::optional<os::Clock::time_point> wake_time(const Context& context) const override {
        return play_out_.next_change(context.now);
    }

    void draw(Frame& frame, const Context& context) const override {
        if (listed_)
            draw_list(frame);
        else if (fits({}, frame.size()))
            draw_exercise(frame, context);
        else  // A window can fit a game with few rows and still be too small for 3x3.
            draw_caption(frame, {frame.size().width / 2, 0},
                         {"The window is too small for a lesson. Esc goes back."});
    }

    Effects handle(Input input, const Context& context) override {
        if (listed_) return handle_in_list(input);
        if (attempt_ && input == Input{PlayOut::key}) play_out_.restart(context.now);
        // A key acts on the real position, so that must be the one on show.
        if (!attempt_) play_out_ = {};
        if (is(input, Key::Tab) && !(attempt_ && attempt_->passes_lesson)) course_.skip();
        if (is(input, Key::Tab) || is(input, Key::Escape) || is(input, Action::Menu) ||
            is(input, Action::Help)) {
            show_list();
        } else if (attempt_) {
            if (is(input, Key::Enter) || std::holds_alternative<Square>(input)) go_on();
        } else if (is(input, Action::Tip)) {
            show_tip(context.now);
        } else if (const auto move = classic_view().handle(input, cursor_, course_.exercise(),
                                                           context.session.digits())) {
            play(*move, context.now);
        }
        return {};
    }

private:
    /// Returns whether the course is over and no other lesson has been selected since.
    bool finished() const { return course_.over() && listed_ == course_.lesson(); }

    void draw_list(Frame& frame) const {
        const Size window = frame.size();
        const int width = std::min(window.width, widest_idea);
        const std::vector<std::string> text =
            wrap(finished() ? farewell() : messages::idea_of(*listed_), width);
        // In a small window, the explanation matters more than the other lessons' names.
        const auto spare_rows = window.height - std::ssize(text) - std::ssize(all_lessons);
        const bool roomy = spare_rows >= 5;
        Point at{(window.width - width) / 2, roomy ? std::max(2, (window.height - 12) / 2) : 0};
        if (roomy) draw_title(frame, "How never to lose", "");
        for (const Lesson lesson : all_lessons)
            if (spare_rows >= 1 || (lesson == listed_ && !finished()))
                draw_entry(frame, {at.x, at.y++}, lesson);
        if (spare_rows >= 2) ++at.y;
        draw_buttons(frame, {{"Enter", finished() ? "Play" : "Start", Key::Enter},
                             {"Esc", "Close", Key::Escape},
                             button(Action::Quit, 2)});
        for (const std::string& line : text) {
            frame.clear({0, at.y, window.width, 1});
            frame.write({at.x, at.y++}, line);
        }
    }

    std::string farewell() const {
        return messages::conclusion(course_) + " On each turn, use the first lesson that fits.";
    }

    void draw_entry(Frame& frame, Point at, Lesson lesson) const {
        const bool chosen = lesson == listed_;
        const std::string text = std::to_string(number_of(lesson)) + " " + messages::title(lesson);
        int end = frame.write(at, chosen ? "[" + text + "]" : " " + text + " ",
                              chosen ? styles::reversed(styles::strong) : styles::plain);
        if (course_.has_passed(lesson)) end = frame.write({end + 1, at.y}, "passed", styles::faint);
        frame.on_click({at.x, at.y, end - at.x, 1}, static_cast<char>('0' + number_of(lesson)));
        if (chosen) frame.cursor = {at.x + 1, at.y};
    }

    void draw_exercise(Frame& frame, const Context& context) const {
        const Layout layout = lay_out({}, frame.size(), lesson_panel_width);
        const Lesson lesson = attempt_ ? attempt_->lesson : course_.lesson();
        Scene scene{attempt_ ? attempt_->game : course_.exercise(), cursor_, std::nullopt, overlay_,
                    context.session.digits()};
        if (!attempt_) scene.cursor_owner = Player::X;
        const Legend legend = draw_board(frame, layout, messages::heading(lesson),
                                         play_out_.scene_at(context.now, scene), std::nullopt);
        draw_legend(frame, draw_side(frame, layout.panel, lesson), legend);

        std::vector<Button> buttons{
            {"Tab", "Skip", Key::Tab, 1}, {"Esc", "Lessons", Key::Escape}, button(Action::Quit, 3)};
        const bool wrong = attempt_ && attempt_->mistake;
        if (attempt_ && !play_out_.empty())
            buttons.insert(buttons.begin(), {key_name(PlayOut::key), "Watch", PlayOut::key, 4});
        buttons.insert(buttons.begin(),
                       attempt_ ? Button{"Enter", wrong ? "Try again" : "Next", Key::Enter}
                                : button(Action::Tip, 2));
        draw_buttons(frame, buttons);
        draw_caption(frame, {layout.board.centre().x, layout.status_row}, caption_);
    }

    /// Draws the progress and the lesson's idea, and returns the part of the panel that is left.
    Rect draw_side(Frame& frame, Rect panel, Lesson lesson) const {
        const int streak = attempt_ && attempt_->passes_lesson ? lessons::Course::streak_to_pass
                                                               : course_.streak();
        int x = panel.x;
        for (int step = 0; step < lessons::Course::streak_to_pass; ++step)
            x = frame.write({x, panel.y}, step < streak ? "* " : "· ",
                            step < streak ? styles::strong : styles::faint);
        const std::string count = messages::progress(streak);
        if (x + text_width(count) <= panel.right()) frame.write({x, panel.y}, count);
        const std::vector<std::string> idea = wrap(messages::idea_of(lesson), panel.width);
        if (std::ssize(idea) + 2 > panel.height) return panel.below(panel.y + 2);
        int y = panel.y + 2;
        for (const std::string& line : idea) frame.write({panel.x, y++}, line, styles::faint);
        return panel.below(y + 1);
    }

    Effects handle_in_list(Input input) {
        if (is(input, Key::Escape) || (finished() && is(input, Key::Enter)))
            return {effect::Close{}};
        if (is(input, Action::Menu)) return {effect::Close{}, effect::OpenMenu{}};
        const int step = is(input, Key::Tab) ? 1 : vertical_step(input);
        listed_ =
            all_lessons.at(stepped(static_cast<std::size_t>(*listed_), step, all_lessons.size()));
        // A digit or a click selects a lesson, or starts it if it is already selected.
        bool starts = is(input, Key::Enter);
        for (const Lesson lesson : all_lessons)
            if (digit(input) == number_of(lesson))
                starts = std::exchange(listed_, lesson) == lesson;
        if (!starts) return {};
        if (listed_ != course_.lesson() || course_.over()) course_.choose(*listed_);
        listed_.reset();
        set_exercise();
        return {};
    }

    void show_list() {
        play_out_ = {};
        attempt_.reset();
        listed_ = course_.lesson();
    }

    void set_exercise() {
        attempt_.reset();
        overlay_ = {};
        play_out_ = {};
        cursor_ = {course_.exercise().legal_moves().front()};
        caption_ = {messages::task(course_.lesson()), styles::strong};
    }

    void go_on() {
        if (attempt_->passes_lesson)
            show_list();
        else
            set_exercise();
    }

    void show_tip(os::Clock::time_point now) {
        const ai::Tip tip = course_.tip();
        cursor_ = {tip.move};
        overlay_ = overlay_for(tip);
        play_out_ = {course_.exercise(), tip.principal_variation, now};
        caption_ = {messages::Commentary({}, course_.exercise(), voice).tip(tip)};
    }

    void play(Square move, os::Clock::time_point now) {
        if (!course_.exercise().is_legal(move)) {
            caption_ = {messages::classic_messages().refused_move(course_.exercise(), move, voice),
                        styles::strong};
            return;
        }
        attempt_ = course_.answer(move);
        caption_ = {messages::sentence(*attempt_, voice), styles::strong};
        overlay_ = {.tactics = attempt_->made};
        play_out_ = {attempt_->game, attempt_->punishment, now};
    }

    lessons::Course course_;
    Cursor cursor_;
    /// This holds the selected lesson while the list is shown.
    std::optional<Lesson> listed_;
    /// This holds the learner's last move, which is shown until they continue.
    std::optional<lessons::Attempt> attempt_;
    Overlay overlay_;
    PlayOut play_out_;
    Caption caption_;
};

}  // namespace

std::unique_ptr<Page> make_lessons_page(Lesson first, ai::Random random) {
    return std::make_unique<LessonsPage>(first, random);
}

}  // namespace tictactoe::ui
