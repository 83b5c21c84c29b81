#include "ui/line_mode/lesson_mode.hpp"

#include "support/strings/strings.hpp"
#include "ui/command_parser.hpp"
#include "ui/line_mode/printing.hpp"
#include "ui/messages/advice.hpp"
#include "ui/messages/game_messages.hpp"
#include "ui/messages/lessons.hpp"

namespace tictactoe::line_mode {
namespace {

std::string lesson_help() {
    std::string text =
        "To answer, type a square, like b2. Three right in a row pass a lesson.\n"
        "tip: the right move, and why.\nboard: show the board.\nskip: go on to the next lesson.\n"
        "back: leave the lessons.\nquit: leave the program.";
    for (const lessons::Lesson lesson : lessons::all_lessons)
        text +=
            "\nlesson " + std::to_string(number_of(lesson)) + ": " + messages::title(lesson) + ".";
    return text;
}

}  // namespace

std::string LessonMode::introduction() const {
    if (course_.over()) return messages::conclusion(course_);
    return messages::heading(course_.lesson()) + ".\n" + messages::idea_of(course_.lesson()) +
           '\n' + messages::task(course_.lesson()) + '\n' + board(exercise());
}

Parsed<std::string> LessonMode::take(std::string_view line) {
    const std::string lowered = strings::lower(strings::trim(line));
    left_ = lowered == "back";
    if (left_) return std::string("You have left the lessons.");
    if (lowered == "skip") {
        course_.skip();
        return introduction();
    }
    const MatchState state{.game = exercise()};
    const ParsedLine parsed = parse_line(line, state, digits_);
    if (const auto* const problem = std::get_if<Problem>(&parsed)) return *problem;
    if (const auto* const lesson = std::get_if<lessons::Lesson>(&parsed)) {
        course_.choose(*lesson);
        return introduction();
    }
    if (const auto* const action = std::get_if<Action>(&parsed)) {
        if (*action == Action::Tip) return messages::Commentary(state).tip(course_.tip());
        if (*action == Action::ShowBoard) return board(exercise());
        if (*action == Action::Help || *action == Action::Menu || *action == Action::Learn)
            return lesson_help();
    }
    const auto* const command = std::get_if<Command>(&parsed);
    const auto* const move = command ? std::get_if<Square>(command) : nullptr;
    if (!move) return Problem{"That is not part of a lesson. Type a square, or help."};
    if (!exercise().is_legal(*move))
        return Problem{
            messages::classic_messages().refused_move(exercise(), *move, messages::Voice::Line)};
    return answer(*move);
}

std::string LessonMode::board(const AnyGame& game) const {
    return board_text(game, screen_reader_);
}

std::string LessonMode::answer(Square move) {
    const lessons::Attempt attempt = course_.answer(move);
    const std::string text = messages::sentence(attempt, messages::Voice::Line);
    if (attempt.passes_lesson) return text + '\n' + introduction();
    if (!attempt.mistake)
        return text + ' ' + messages::progress(course_.streak()) + ".\n" + board(exercise());
    AnyGame punished = attempt.game;
    for (const Square reply : attempt.punishment) punished.play(reply);
    // Two boards read aloud in a row would be hard to tell apart.
    return text + (screen_reader_ ? "" : '\n' + board(punished)) + "\nTry again.\n" +
           board(exercise());
}

}  // namespace tictactoe::line_mode
