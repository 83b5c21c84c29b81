#pragma once

#include <set>

#include "ai/training/exercise.hpp"

namespace tictactoe::lessons {

/// A Course tracks one learner's progress through the lessons, and chooses their exercises.
class Course {
public:
    static constexpr int streak_to_pass = 3;

    /// `passed` holds the lessons that were passed earlier. The course leaves those out, unless it
    /// starts with one of them. Without `first`, it starts with the first lesson that is still to
    /// do.
    Course(std::optional<Lesson> first, std::set<Lesson> passed, ai::Random random);

    /// Returns whether every lesson has been passed or skipped.
    bool over() const { return over_; }
    bool has_passed(Lesson lesson) const { return passed_.contains(lesson); }
    int passed_count() const { return static_cast<int>(passed_.size()); }
    Lesson lesson() const { return lesson_; }
    /// Returns how many exercises in a row were solved at the first try, without a tip.
    int streak() const { return streak_; }

    /// Returns a new exercise for the current lesson.
    ai::Exercise next_exercise();
    /// Adds an exercise to the streak. Returns true if that passes the lesson, in which case the
    /// course has moved on to the next one.
    bool extend_streak();
    void end_streak() { streak_ = 0; }
    void choose(Lesson lesson);
    /// Moves on to the next lesson that is still to do.
    void leave_lesson();

private:
    std::unique_ptr<ai::Engine> engine_ = ai::make_engine(GameKind::Classic);
    ai::Random random_;
    std::set<Lesson> passed_;
    /// These lessons have been passed or skipped, so the course does not come back to them.
    std::set<Lesson> done_;
    Lesson lesson_ = Lesson::Win;
    bool over_ = false;
    std::vector<AnyGame> recent_;
    int streak_ = 0;
};

}  // namespace tictactoe::lessons
