#pragma once

#include "ai/lessons/course.hpp"
#include "session/match/notation.hpp"
#include "ui/preferences.hpp"

namespace tictactoe::line_mode {

/// The lessons, by lines of text.
class LessonMode {
public:
    LessonMode(lessons::Course course, Digits digits, bool screen_reader)
        : course_(std::move(course)), digits_(digits), screen_reader_(screen_reader) {}

    /// The lesson's idea and its exercise or, when the course is over, the last word.
    std::string introduction() const;
    /// The answer to a typed line, without the status.
    Parsed<std::string> take(std::string_view line);
    const AnyGame& exercise() const { return course_.exercise(); }
    /// The course is over, or the learner has gone back to the game.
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
