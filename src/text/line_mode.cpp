#include "text/line_mode.hpp"

#include "match/controls.hpp"
#include "match/phrases.hpp"
#include "text/commands.hpp"
#include "text/printing.hpp"

namespace tictactoe::text {
namespace {

std::string help(const Rules& rules, Digits digits) {
    std::string text =
        explain(rules) + "\nTo move, type a column's letter and a row's number, like b2";
    if (has_digits(rules))
        text +=
            digits == Digits::Numpad ? ", or a digit as on the keypad" : ", or a digit from 1 to 9";
    text += '.';
    for (const Control& control : controls) {
        if (control.word.empty()) continue;
        text.append("\n").append(control.word);
        if (control.key != 0) text.append(" or ").append(1, control.key);
        text.append(": ").append(control.help).append(".");
    }
    return text;
}

}  // namespace

LineMode::LineMode(Session& session, Preferences preferences, std::ostream& out, std::ostream& err)
    : session_(session), preferences_(preferences), out_(out), err_(err) {
    show_position();
    const auto listener = [this](const Event& event) {
        std::visit([this](const auto& news) { hear(news); }, event);
    };
    session.start(listener, std::chrono::milliseconds(0));
}

void LineMode::take(const Line& line) {
    if (line.flaw != Line::Flaw::None) {
        refuse("Line " + std::to_string(line.number) + " " + describe(line.flaw) + ".");
        return;
    }
    const auto command = read_command(line.text, session_.state(), preferences_.digits);
    if (!command) return;
    if (*command)
        obey(**command);
    else
        refuse(command->problem().reason);
}

bool LineMode::end_answer() {
    if (answering_) out_ << status_line(session_.state()) << '\n';
    out_.flush();
    return std::exchange(answering_, false);
}

void LineMode::obey(const Command& command) {
    const MatchState& state = session_.state();
    const Board& board = state.game.board();
    if (command == Command{Action::Quit})
        quitting_ = true;
    else if (command == Command{Action::Help})
        say(help(state.rules(), preferences_.digits));
    else if (command == Command{Action::ShowScore})
        say(score_line(state.score()));
    else if (command == Command{Action::ShowBoard})
        say(preferences_.screen_reader ? board_in_words(board) : board_as_grid(board));
    else
        session_.submit(command);
}

void LineMode::hear(const Outcome& outcome) {
    if (outcome.refused()) {
        refuse(outcome.sentence);
        return;
    }
    say(outcome.sentence);
    show_position();
}

void LineMode::hear(const TipAdvice& tip) {
    say(tip.sentence);
}

void LineMode::hear(const CoachAdvice& coach) {
    for (const auto& [square, word] : coach.labels) say(to_string(square) + ": " + word);
    if (coach.labels.empty()) say(nothing_proven);
}

void LineMode::hear(const ReviewAdvice& review) {
    for (const ReviewAdvice::Note& note : review.mistakes) say(note.sentence);
    if (!review.summary.empty()) say(review.summary);
}

void LineMode::say(const std::string& text) {
    out_ << text << '\n';
    answering_ = true;
}

void LineMode::refuse(const std::string& reason) {
    out_.flush();  // Keeps the order when both go to one place.
    err_ << reason + '\n' << std::flush;
    answering_ = refused_any_ = true;
}

void LineMode::show_position() {
    const MatchState& state = session_.state();
    if (state.toss) {
        if (!state.toss->hidden) say(toss_line(*state.toss));
        return;
    }
    if (!preferences_.screen_reader) say(board_as_grid(state.game.board()));
    if (state.over()) say(score_line(state.score()));
}

}  // namespace tictactoe::text
