#pragma once

#include "ai/lessons/course.hpp"
#include "session/match/notation.hpp"
#include "ui/preferences.hpp"

namespace tictactoe::line_mode {

/// LessonMode runs the lessons in line mode.
class LessonMode {
public:
    LessonMode(lessons::Course course, Digits digits, bool screen_reader)
        : course_(std::move(course)), digits_(digits), screen_reader_(screen_reader) {}

    /// Returns the lesson's explanation and its exercise, or the conclusion if the course is over.
    std::string introduction() const;
    /// Handles a typed line and returns the reply, without the status.
    Parsed<std::string> take(std::string_view line);
    const AnyGame& exercise() const { return course_.exercise(); }
    /// Returns whether the course is over or the learner has gone back to the game.
    bool ended() const { return course_.over() || left_; }

private:
    std::string board(const AnyGame& game) const;
    std::string answer(Square move);

    lessons::Course course_;
    Digits digits_;
    bool screen_reader_;
    bool left_ = false;
};

}  // namespace tictactoe::line_mode
