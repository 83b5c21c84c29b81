#include "ui/messages/training.hpp"

#include "ui/messages/commentary.hpp"

namespace tictactoe::messages {
namespace {

struct LessonText {
    const char* title;
    const char* idea;
    const char* task;
    const char* praise;
};

constexpr std::array<LessonText, lessons::all_lessons.size()> lesson_texts{{
    {"Win", "Three in a row wins. Do you have two in a row, and an empty square? Play there!",
     "You are X. Win the game.", "Three in a row."},
    {"Block",
     "Does O have two in a row, and an empty square? That is a threat. If you cannot win, block "
     "it.",
     "You are X. Do not let O win.", "That blocks O's threat."},
    {"Make a fork",
     "A fork makes two threats at once. O can block only one, so you win! No win or block? Look "
     "for "
     "a fork.",
     "You are X. Make two threats at once.", "O can block only one of your threats."},
    {"Stop a fork",
     "If O has one square for a fork, take it. If O has more, get two in a row. But O's block "
     "must not make a fork.",
     "You are X. Do not let O make a fork.", "Now O cannot win with a fork."},
    {"The openings",
     "If no other lesson helps, take the centre. Is it taken? Take a corner. No corner left? Take "
     "any square.",
     "You are X, and O went first. Find a safe square.", "That square is safe."},
}};

const LessonText& text_of(lessons::Lesson lesson) {
    return lesson_texts.at(static_cast<std::size_t>(lesson));
}

std::string praise_in_lesson(const Feedback& feedback) {
    const lessons::Lesson lesson = *feedback.exercise.lesson;
    std::string praise = std::string("Right! ") + text_of(lesson).praise;
    if (feedback.help == Help::Tip) praise += " Now try one without help.";
    if (feedback.help == Help::SecondTry) praise += " Now get one right at the first try.";
    if (feedback.passes_lesson)
        praise += " Lesson " + std::to_string(number_of(lesson)) + " passed.";
    return praise;
}

/// Says why a wrong answer to a puzzle fails. The attacker had `moves_left` moves before it.
std::string why_attack_fails(const ai::Attempt& attempt, int moves_left, Naming naming) {
    if (attempt.replies.empty()) return "that ends the game without a win.";
    if (attempt.wins_later) return "that wins, but not in time.";
    const Square reply = attempt.replies.front();
    const std::string answer = "O answers " + where(reply, attempt.game.variant(), naming);
    if (attempt.game.after(reply).winner()) return answer + ", and wins.";
    if (moves_left == 1) return "that does not win, and it was your last move.";
    if (moves_left == 2) return answer + ", and you cannot win on your next move.";
    return answer + ", and you cannot force a win in " + std::to_string(moves_left - 1) +
           " more moves.";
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

std::vector<std::string> lessons_help() {
    return {
        "Each lesson teaches one rule. If you always use the first rule that fits, you will never "
        "lose.",
        "You are X. Pick a square with the arrows and Enter, or press its number. Get three right "
        "in a row to pass a lesson.",
        "T shows the answer. Tab skips a lesson."};
}

std::string goal(const ai::Exercise& exercise) {
    if (exercise.lesson) return text_of(*exercise.lesson).task;
    return "You are X. Win in " + strings::counted(exercise.moves_left, "move") + ".";
}

std::string judgement(const Feedback& feedback, Naming naming) {
    const auto& attempt = std::get<ai::Attempt>(feedback.what);
    const ai::Exercise& exercise = feedback.exercise;
    if (attempt.result == ai::Attempt::Result::Solved) {
        if (exercise.lesson) return praise_in_lesson(feedback);
        if (feedback.help == Help::Tip)
            return "That wins. You were shown a move, so it is not counted.";
        return feedback.help == Help::None ? "Solved, without a slip!" : "Solved!";
    }
    if (attempt.result == ai::Attempt::Result::Right) {
        const int left = exercise.moves_left - 1;
        return "Right! O plays " + where(attempt.replies.front(), attempt.game.variant(), naming) +
               ". Now win in " + strings::counted(left, "move") + ".";
    }
    std::string text =
        exercise.lesson
            ? "Not that one. " + Commentary({}, attempt.game, naming).fault(*attempt.mistake)
            : "Wrong: " + why_attack_fails(attempt, exercise.moves_left, naming);
    const bool says_enough =
        !exercise.lesson && (attempt.replies.size() <= 1 || attempt.wins_later);
    if (naming.on_screen || says_enough) return text;
    return text + (exercise.lesson ? " It goes on: " : " It could go: ") +
           in_turn(attempt.replies, attempt.game.turn()) + ".";
}

std::string progress(int streak) {
    return std::to_string(streak) + " of " + std::to_string(lessons::Course::streak_to_pass) +
           " right";
}

std::string no_puzzles(const Variant& variant) {
    return "No puzzle can be found for " + describe(variant) +
           ". Vanishing, Ultimate, 15x15 and 3x3 have puzzles.";
}

std::string conclusion(const lessons::Course& course) {
    if (course.passed_count() == std::ssize(lessons::all_lessons)) return "All lessons passed.";
    return "You passed " + std::to_string(course.passed_count()) + " of the " +
           std::to_string(lessons::all_lessons.size()) + " lessons, and skipped the rest.";
}

}  // namespace tictactoe::messages
