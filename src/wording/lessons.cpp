#include "wording/lessons.hpp"

#include "wording/advice.hpp"

namespace tictactoe::wording {
namespace {

struct LessonText {
    const char* title;
    const char* idea;
    const char* task;
};

constexpr std::array<LessonText, lessons::all_lessons.size()> lesson_texts{{
    {"Win",
     "Three in a row wins. If you have two in a line and its third square is free, play there.",
     "You are X. Win the game."},
    {"Block",
     "Two in a line, with the third square free, is a threat. If you cannot win and the other "
     "player has a threat, play on that square.",
     "You are X. Do not let O win."},
    {"Make a fork",
     "A fork is two threats at once, and only one can be blocked. If there is nothing to win or to "
     "block, make a fork.",
     "You are X. Make two threats at once."},
    {"Stop a fork",
     "If you have no fork but the other player could make one, make a threat that they cannot "
     "block with a fork. If you have no such threat, take the square of their fork.",
     "You are X. Do not let O make a fork."},
    {"The openings",
     "When no other lesson helps, take the centre. If it is gone take a corner, and if those are "
     "gone too, any square.",
     "You are X, and O has opened. Answer safely."},
}};

const LessonText& text_of(lessons::Lesson lesson) {
    return lesson_texts.at(static_cast<std::size_t>(lesson));
}

std::string praise(const engine::Tip& tip) {
    using Reason = engine::Tip::Reason;
    if (tip.reason == Reason::Wins) return "Three in a row.";
    if (tip.reason == Reason::Forks) return "O can block only one of your threats.";
    if (tip.reason == Reason::Blocks) return "That blocks O's threat.";
    return tip.reason == Reason::ForcesWin ? "O cannot stop you now." : "O cannot trap you now.";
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
    const auto* const mistake = std::get_if<engine::Mistake>(&attempt.judgement);
    if (!mistake) {
        const std::string passed =
            attempt.passed ? " Lesson " + std::to_string(number_of(*attempt.passed)) + " passed."
                           : "";
        return "Right! " + praise(std::get<engine::Tip>(attempt.judgement)) + passed;
    }
    const std::string text = "Not that one. " + Commentary({}, attempt.game, voice).fault(*mistake);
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

}  // namespace tictactoe::wording
