#pragma once

#include "ai/coach/review.hpp"
#include "ai/lessons/lesson.hpp"

namespace tictactoe::lessons {

/// What came of a move in an exercise.
struct Attempt {
    Lesson lesson;
    AnyGame game;  ///< With the move made.
    std::optional<ai::Mistake> mistake;
    /// What the opponent does about a mistake.
    std::vector<Square> punishment;
    /// The threats of the fork that the lesson asked for.
    ai::Tactics made;
    bool counts = false;  ///< It was right at the first try, and without a tip.
    bool passes_lesson = false;
};

/// One learner's way through the lessons.
class Course {
public:
    static constexpr int streak_to_pass = 3;

    Course(Lesson first, ai::Random random);

    /// Every lesson has been passed or skipped.
    bool over() const { return over_; }
    bool has_passed(Lesson lesson) const { return status_of(lesson) == Status::Passed; }
    int passed_count() const;
    Lesson lesson() const { return lesson_; }
    const AnyGame& exercise() const { return recent_.back(); }
    /// Exercises in a row that were right at the first try, and without a tip.
    int streak() const { return streak_; }

    /// A right move goes on to the next exercise, and a wrong one stays.
    Attempt answer(Square move);
    ai::Tip tip();
    void choose(Lesson lesson);
    void skip() { leave(Status::Skipped); }

private:
    enum class Status : std::uint8_t { ToDo, Skipped, Passed };

    Status status_of(Lesson lesson) const { return statuses_.at(static_cast<std::size_t>(lesson)); }
    void next_exercise();
    /// Goes on to the next lesson that is still to do.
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
