#include "session/match/settings.hpp"
#include "ui/messages/training.hpp"
#include "ui/pages/page.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

using lessons::all_lessons;
using lessons::Course;
using lessons::Lesson;

constexpr int widest_idea = 56;

/// This page lists the lessons and explains the selected one. The trainer's page shows their
/// exercises.
class LessonsPage final : public Page {
public:
    void draw(Frame& frame, const Context& context) const override {
        const Course& course = context.trainer.course().value();
        const bool finished = is_finished(course);
        const Size window = frame.size();
        const int width = std::min(window.width, widest_idea);
        const std::vector<std::string> text =
            wrap(finished ? farewell(course) : messages::idea_of(selected(course)), width);
        // In a small window, the explanation matters more than the other lessons' names.
        const auto spare_rows = window.height - std::ssize(text) - std::ssize(all_lessons);
        const bool roomy = spare_rows >= 5;
        Point at{(window.width - width) / 2, roomy ? std::max(2, (window.height - 12) / 2) : 0};
        if (roomy) draw_title(frame, "How never to lose", "");
        for (const Lesson lesson : all_lessons)
            if (spare_rows >= 1 || (lesson == selected(course) && !finished))
                draw_entry(frame, {at.x, at.y++}, lesson, course);
        if (spare_rows >= 2) ++at.y;
        draw_buttons(frame, {{"Enter", finished ? "Play the computer" : "Start", Key::Enter},
                             {"Esc", "Close", Key::Escape},
                             button(Control::Quit, 2)});
        for (const std::string& line : text)
            if (at.y < window.height - 1) frame.write({at.x, at.y++}, line);
    }

    std::vector<std::string> help(const Context& /*context*/) const override {
        return messages::lessons_help();
    }

    Effects handle(Input input, const Context& context) override {
        const Course& course = context.trainer.course().value();
        const bool plays = is_finished(course) && is(input, Key::Enter);
        if (plays || is(input, Control::Menu) || is(input, Key::Escape)) {
            context.trainer.stop();
            Effects leave{effect::Close{}};
            if (plays) leave.emplace_back(with_auto_opponent(context.state().setup));
            if (is(input, Control::Menu)) leave.emplace_back(open_menu(context));
            return leave;
        }

        const int step = is(input, Key::Tab) ? 1 : vertical_step(input);
        Lesson lesson = all_lessons.at(
            stepped(static_cast<std::size_t>(selected(course)), step, all_lessons.size()));
        // A digit or a click selects a lesson, or starts it if it is already selected.
        bool starts = is(input, Key::Enter);
        for (const Lesson each : all_lessons)
            if (digit(input) == number_of(each)) starts = std::exchange(lesson, each) == each;
        selected_ = lesson;
        if (!starts) return {};

        selected_.reset();
        if (lesson == course.lesson() && !course.over())
            context.trainer.pose_next();
        else
            context.trainer.choose(lesson);
        return {open_exercises("Lessons")};
    }

private:
    Lesson selected(const Course& course) const { return selected_.value_or(course.lesson()); }

    /// Returns whether the course is over and no other lesson has been selected since.
    bool is_finished(const Course& course) const {
        return course.over() && selected(course) == course.lesson();
    }

    static std::string farewell(const Course& course) {
        return messages::conclusion(course) +
               " On each turn, use the first lesson that fits. Now try them on the computer!";
    }

    void draw_entry(Frame& frame, Point at, Lesson lesson, const Course& course) const {
        const bool chosen = lesson == selected(course);
        const std::string text = std::to_string(number_of(lesson)) + " " + messages::title(lesson);
        int end = frame.write(at, chosen ? "[" + text + "]" : " " + text + " ",
                              chosen ? styles::reversed(styles::strong) : styles::plain);
        if (course.has_passed(lesson)) end = frame.write({end + 1, at.y}, "passed", styles::faint);
        frame.on_click({at.x, at.y, end - at.x, 1}, static_cast<char>('0' + number_of(lesson)));
        if (chosen) frame.cursor = {at.x + 1, at.y};
    }

    /// Until the player moves the selection, it follows the course.
    std::optional<Lesson> selected_;
};

}  // namespace

effect::Open open_training(const Context& context, const Training& training) {
    context.trainer.start(training);
    if (!context.trainer.course()) return open_exercises();
    return {std::make_shared<LessonsPage>()};
}

}  // namespace tictactoe::ui
