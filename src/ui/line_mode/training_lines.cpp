#include "ui/line_mode/training_lines.hpp"

#include "session/match/record.hpp"
#include "support/overloaded.hpp"
#include "ui/command_parser.hpp"
#include "ui/line_mode/printing.hpp"
#include "ui/messages/commentary.hpp"
#include "ui/messages/reading.hpp"
#include "ui/messages/training.hpp"

namespace tictactoe::line_mode {
namespace {

using messages::line_naming;

std::string training_help(const Trainer& trainer) {
    const std::string common =
        "tip: the right move, and why.\nboard: show the board.\nrow 2, column b, look b2, threats: "
        "read a part of it.\n";
    if (!trainer.course())
        return messages::explain(trainer.exercise().game.variant(), Terminals::One) + '\n' +
               messages::goal(trainer.exercise()) + " To answer, type a square, like b2.\n" +
               "hint: the idea, without the move.\n" + common +
               "next: show the solution, and go on to another puzzle.\nscore: the puzzles solved, "
               "and the run of days.\n"
               "back: leave the puzzles.\nquit: leave the program.";
    std::string text =
        "To answer, type a square, like b2. Three right in a row pass a lesson.\n" + common +
        "skip: go on to the next lesson.\nback: leave the lessons.\nquit: leave the program.";
    for (const lessons::Lesson lesson : lessons::all_lessons)
        text += "\nlesson " + std::to_string(number_of(lesson)) + ": " + messages::title(lesson) +
                (trainer.course()->has_passed(lesson) ? " (passed)." : ".");
    return text;
}

/// A player who hears the board cannot look back at the moves, so they are told the marks' order.
std::string board_with_order(const AnyGame& game, bool screen_reader) {
    const std::string order =
        screen_reader ? messages::messages_for(game.kind()).order_of_marks(game) : "";
    return board_text(game, screen_reader) + (order.empty() ? "" : '\n' + order);
}

/// Returns the usual lines for the last move of the game, such as "O plays b2."
std::string last_move(const AnyGame& game) {
    const Change move{.kind = Change::Kind::Moved,
                      .squares = {game.moves().back()},
                      .by = game.mover(game.moves().size() - 1)};
    return messages::sentence(move, {.game = game}) + '\n';
}

std::string introduction(const ai::Exercise& exercise, const Trainer& trainer) {
    if (!exercise.lesson) {
        std::string text = "Puzzle: X wins in " + std::to_string(exercise.moves_left) +
                           ".\nPosition: tictactoe " + position_options(exercise.game) + '\n';
        if (const std::optional<Day> day = trainer.daily())
            text += messages::daily_title(*day, trainer.today()) + " (" +
                    messages::daily_length(*day, exercise.game.variant()) + ").\n";
        return text;
    }
    return messages::heading(*exercise.lesson) + ".\n" + messages::idea_of(*exercise.lesson) +
           '\n' + messages::goal(exercise) + '\n';
}

std::string attempt_in_lesson(const Feedback& feedback, const Trainer& trainer,
                              bool screen_reader) {
    const auto& attempt = std::get<ai::Attempt>(feedback.what);
    std::string text = messages::judgement(feedback, line_naming);
    if (feedback.passes_lesson) return text;
    if (!attempt.mistake) return text + ' ' + messages::progress(trainer.course()->streak()) + '.';
    AnyGame refuted = attempt.game;
    for (const Square reply : attempt.replies) refuted.play(reply);
    // Two boards read aloud in a row would be hard to tell apart.
    if (!screen_reader) text += '\n' + board_text(refuted, false);
    return text + "\nTry again.\n" + board_text(feedback.exercise.game, screen_reader);
}

std::string attempt_in_puzzle(const Feedback& feedback, const Trainer& trainer,
                              bool screen_reader) {
    const auto& attempt = std::get<ai::Attempt>(feedback.what);
    if (attempt.result == ai::Attempt::Result::Wrong)
        return messages::judgement(feedback, line_naming) + " Try again.";
    const bool solved = attempt.result == ai::Attempt::Result::Solved;
    const AnyGame now = solved ? attempt.game : attempt.game.after(attempt.replies.front());
    std::string text = last_move(attempt.game) + (solved ? "" : last_move(now));
    if (!screen_reader) text += board_text(now, false) + '\n';
    if (screen_reader)
        for (const std::string& line : messages::seen_at_a_glance(now)) text += line + '\n';
    if (!solved)
        return text + "Now win in " + std::to_string(feedback.exercise.moves_left - 1) + '.';
    text += "Solved.\n" + messages::idea_was(*feedback.idea, now.variant());
    if (feedback.help == Help::Tip) text += " You were shown a move, so it is not counted.";
    return text + '\n' + messages::puzzle_totals(trainer) + " Type next for " +
           (trainer.is_new_daily_due() ? "today's puzzle." : "another.");
}

}  // namespace

Parsed<std::string> take_training_line(std::string_view line, Trainer& trainer, Digits digits,
                                       bool screen_reader) {
    const AnyGame& game = trainer.exercise().game;
    const std::string word = strings::lower(strings::trim(line));
    const bool skips = word == "skip" || word == "next";
    const bool wants_hint = word == "hint" && !trainer.course();
    const ParsedLine parsed =
        skips || wants_hint ? BlankLine{} : parse_line(line, {.game = game}, digits);
    if (const auto* const problem = std::get_if<Problem>(&parsed)) return *problem;
    if (const auto* const reading = std::get_if<messages::Reading>(&parsed))
        return messages::read_out(*reading, game);
    const auto is = [&](Control control) {
        return std::holds_alternative<Control>(parsed) && std::get<Control>(parsed) == control;
    };
    if (is(Control::ShowBoard)) return board_with_order(game, screen_reader);
    if (is(Control::ShowMoves)) return messages::move_list(game);
    if (is(Control::ShowScore) && !trainer.course()) return messages::puzzle_progress(trainer);
    if (is(Control::Help) || is(Control::Menu) || is(Control::Learn)) return training_help(trainer);

    const auto* const lesson = std::get_if<lessons::Lesson>(&parsed);
    const std::optional<Square> move = move_in(parsed);
    if (skips)
        trainer.skip();
    else if (lesson && trainer.course())
        trainer.choose(*lesson);
    else if (!trainer.awaits_answer())
        return Problem{"Type next for another puzzle."};
    else if (wants_hint)
        trainer.ask_for_hint();
    else if (is(Control::Tip))
        trainer.ask_for_tip();
    else if (!move)
        return Problem{std::string("That is not part of a ") +
                       (trainer.course() ? "lesson" : "puzzle") + ". Type a square, or help."};
    else if (!game.is_legal(*move))
        return Problem{with_typed_name(
            messages::messages_for(game.kind()).refused_move(game, *move, line_naming), *move,
            line)};
    else
        trainer.answer(*move);
    return std::string();
}

std::string training_text(const Feedback& feedback, const Trainer& trainer, bool introduces,
                          bool screen_reader) {
    const ai::Exercise& exercise = feedback.exercise;
    return std::visit(
        Overloaded{
            [&](Feedback::Posed) {
                return (introduces || !exercise.lesson ? introduction(exercise, trainer) : "") +
                       board_with_order(exercise.game, screen_reader);
            },
            [&](Feedback::NoPuzzle) { return messages::no_puzzles(exercise.game.variant()); },
            [](Feedback::OutOfMemory) { return std::string(messages::out_of_memory); },
            [&](Feedback::Hint) {
                return messages::hint_for(*feedback.idea, exercise.game.variant());
            },
            [](const Feedback::Solution& solution) {
                return "The solution was " + messages::in_turn(solution.moves, Player::X) + '.';
            },
            [&](const ai::Tip& tip) {
                return messages::Commentary({.game = exercise.game}).tip(tip);
            },
            [&](const ai::Attempt&) {
                return exercise.lesson ? attempt_in_lesson(feedback, trainer, screen_reader)
                                       : attempt_in_puzzle(feedback, trainer, screen_reader);
            },
        },
        feedback.what);
}

}  // namespace tictactoe::line_mode
