#include "ui/messages/lessons.hpp"

#include "ui/messages/advice.hpp"

namespace tictactoe::messages {
namespace {

struct LessonText {
    const char* title;
    const char* idea;
    const char* task;
    const char* praise;
};

constexpr std::array<LessonText, lessons::all_lessons.size()> lesson_texts{{
    {"Win",
     "Three in a row wins. If you have two in a line and its third square is free, play there.",
     "You are X. Win the game.", "Three in a row."},
    {"Block",
     "Two in a line, with the third square free, is a threat. If you cannot win, block your "
     "opponent's threat.",
     "You are X. Do not let O win.", "That blocks O's threat."},
    {"Make a fork",
     "A fork is two threats at once, and only one can be blocked. If there is nothing to win or to "
     "block, make a fork.",
     "You are X. Make two threats at once.", "O can block only one of your threats."},
    {"Stop a fork",
     "If your opponent can fork on one square, take it. If on more, make a threat that they must "
     "block somewhere else.",
     "You are X. Do not let O make a fork.", "O gets no fork out of that."},
    {"The openings",
     "When no other lesson helps, take the centre. If it is gone take a corner, and if those are "
     "gone too, any square.",
     "You are X, and O went first. Find a safe square.", "That square is safe."},
}};

const LessonText& text_of(lessons::Lesson lesson) {
    return lesson_texts.at(static_cast<std::size_t>(lesson));
}

}  // namespace

std::string title(lessons::Lesson lesson) {
    return text_of(lesson).title;
}

std::string heading(lessons::Lesson lesson) {
    return "Lesson " + std::to_string(number_of(lesson)) + " of " +
           std::to_string(lessons::all_lessons.size()) + ": " + title(lesson);
}

std::string idea_of(lessons::Lesson lesson) {
    return text_of(lesson).idea;
}

std::string task(lessons::Lesson lesson) {
    return text_of(lesson).task;
}

std::string sentence(const lessons::Attempt& attempt, Voice voice) {
    if (!attempt.mistake) {
        std::string praise = std::string("Right! ") + text_of(attempt.lesson).praise;
        if (!attempt.counts) praise += " Now try one without help.";
        if (attempt.passes_lesson)
            praise += " Lesson " + std::to_string(number_of(attempt.lesson)) + " passed.";
        return praise;
    }
    std::string text =
        "Not that one. " + Commentary({}, attempt.game, voice).fault(*attempt.mistake);
    if (voice == Voice::Screen) return text;
    return text + " It goes on: " + in_turn(attempt.punishment, attempt.game.turn()) + ".";
}

std::string progress(int streak) {
    return std::to_string(streak) + " of " + std::to_string(lessons::Course::streak_to_pass) +
           " right";
}

std::string conclusion(const lessons::Course& course) {
    if (course.passed_count() == std::ssize(lessons::all_lessons)) return "All lessons passed.";
    return "You passed " + std::to_string(course.passed_count()) + " of the " +
           std::to_string(lessons::all_lessons.size()) + " lessons, and skipped the rest.";
}

}  // namespace tictactoe::messages
