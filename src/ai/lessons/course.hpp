#pragma once

#include "ai/coach/review.hpp"
#include "ai/lessons/lesson.hpp"

namespace tictactoe::lessons {

/// An Attempt is the result of the learner's move in an exercise.
struct Attempt {
    Lesson lesson;
    AnyGame game;  ///< This is the position after the move.
    std::optional<ai::Mistake> mistake;
    /// After a mistake, these moves show how the opponent takes advantage of it.
    std::vector<Square> punishment;
    /// In the fork lesson, these are the threats that the learner's fork made.
    ai::Tactics made;
    /// This is true if the move was right at the first try, without a tip.
    bool counts = false;
    bool passes_lesson = false;
};

/// A Course tracks one learner's progress through the lessons.
class Course {
public:
    static constexpr int streak_to_pass = 3;

    Course(Lesson first, ai::Random random);

    /// Returns whether every lesson has been passed or skipped.
    bool over() const { return over_; }
    bool has_passed(Lesson lesson) const { return status_of(lesson) == Status::Passed; }
    int passed_count() const;
    Lesson lesson() const { return lesson_; }
    const AnyGame& exercise() const { return recent_.back(); }
    /// Returns how many exercises in a row were solved at the first try, without a tip.
    int streak() const { return streak_; }

    /// Judges the move. A right move advances to the next exercise, and a wrong one keeps the
    /// current exercise.
    Attempt answer(Square move);
    ai::Tip tip();
    void choose(Lesson lesson);
    void skip() { leave(Status::Skipped); }

private:
    enum class Status : std::uint8_t { ToDo, Skipped, Passed };

    Status status_of(Lesson lesson) const { return statuses_.at(static_cast<std::size_t>(lesson)); }
    void next_exercise();
    /// Records the current lesson's status, and starts the next lesson that is still to do.
    void leave(Status status);

    std::unique_ptr<ai::Engine> engine_ = ai::make_engine(GameKind::Classic);
    ai::Random random_;
    std::array<Status, all_lessons.size()> statuses_{};
    Lesson lesson_;
    bool over_ = false;
    std::vector<AnyGame> recent_;
    int streak_ = 0;
    bool helped_ = false;
};

}  // namespace tictactoe::lessons
