#include "ai/lessons/course.hpp"

#include <algorithm>
#include <cassert>

#include "ai/lessons/exercise.hpp"

namespace tictactoe::lessons {

Course::Course(Lesson first, ai::Random random) : random_(random), lesson_(first) {
    next_exercise();
}

int Course::passed_count() const {
    return static_cast<int>(std::ranges::count(statuses_, Status::Passed));
}

Attempt Course::answer(Square move) {
    assert(!over_ && exercise().is_legal(move));
    ai::Budget none(0);
    const AnyGame game = exercise().after(move);
    if (const auto mistake = ai::judge_last_move(*engine_, game, none).mistake) {
        streak_ = 0;
        helped_ = true;
        if (mistake->danger)
            return {lesson_, game, mistake,
                    ai::principal_variation(*engine_, game, game.turn(), none)};
        return {lesson_, game, mistake, {engine_->best_move(game, none).move}};
    }
    Attempt attempt{lesson_, game};
    if (lesson_ == Lesson::Fork) attempt.made.threats = engine_->tactics(game).threats;
    attempt.counts = !helped_;
    if (attempt.counts) ++streak_;
    if (streak_ < streak_to_pass) {
        next_exercise();
    } else {
        attempt.passes_lesson = true;
        leave(Status::Passed);
    }
    return attempt;
}

ai::Tip Course::tip() {
    streak_ = 0;
    helped_ = true;
    ai::Budget none(0);
    return ai::tip(*engine_, exercise(), none);
}

void Course::choose(Lesson lesson) {
    lesson_ = lesson;
    over_ = false;
    streak_ = 0;
    recent_.clear();
    next_exercise();
}

void Course::next_exercise() {
    // A new exercise must differ from the previous two, so a streak covers three different kinds of
    // position.
    if (std::ssize(recent_) == streak_to_pass) recent_.erase(recent_.begin());
    recent_.push_back(draw_exercise(lesson_, *engine_, random_, recent_));
    helped_ = false;
}

void Course::leave(Status status) {
    const auto index = static_cast<std::size_t>(lesson_);
    statuses_.at(index) = std::max(statuses_.at(index), status);
    for (std::size_t step = 1; step < all_lessons.size(); ++step) {
        const Lesson next = all_lessons.at((index + step) % all_lessons.size());
        if (status_of(next) != Status::ToDo) continue;
        choose(next);
        return;
    }
    over_ = true;
}

}  // namespace tictactoe::lessons
