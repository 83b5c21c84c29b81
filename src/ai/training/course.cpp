#include "ai/training/course.hpp"

#include <algorithm>

#include "ai/training/lesson.hpp"

namespace tictactoe::lessons {

Course::Course(std::optional<Lesson> first, std::set<Lesson> passed, ai::Random random)
    : random_(random), passed_(std::move(passed)) {
    const auto is_passed = [&](Lesson lesson) { return has_passed(lesson); };
    lesson_ = first.value_or(std::ranges::min(all_lessons, {}, is_passed));
    if (!has_passed(lesson_)) done_ = passed_;
}

ai::Exercise Course::next_exercise() {
    // A new exercise must differ from the previous two, so a streak covers three different kinds of
    // position.
    if (std::ssize(recent_) == streak_to_pass) recent_.erase(recent_.begin());
    recent_.push_back(draw_position(lesson_, *engine_, random_, recent_));
    return {.game = recent_.back(), .lesson = lesson_};
}

bool Course::extend_streak() {
    if (++streak_ < streak_to_pass) return false;
    passed_.insert(lesson_);
    leave_lesson();
    return true;
}

void Course::choose(Lesson lesson) {
    lesson_ = lesson;
    over_ = false;
    streak_ = 0;
    recent_.clear();
}

void Course::leave_lesson() {
    done_.insert(lesson_);
    for (std::size_t step = 1; step < all_lessons.size(); ++step) {
        const Lesson next =
            all_lessons.at((static_cast<std::size_t>(lesson_) + step) % all_lessons.size());
        // After the last lesson, the course goes back only for those that were never passed.
        if (done_.contains(next) || (next < lesson_ && has_passed(next))) continue;
        choose(next);
        return;
    }
    over_ = true;
}

}  // namespace tictactoe::lessons
