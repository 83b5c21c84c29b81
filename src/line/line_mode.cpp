#include "line/line_mode.hpp"

#include "line/commands.hpp"
#include "line/printing.hpp"
#include "match/controls.hpp"
#include "match/phrases.hpp"

namespace tictactoe::line {
namespace {

std::string help(const Rules& rules, Digits digits, bool two_terminals) {
    std::string text = explain(rules, two_terminals) +
                       "\nTo move, type a column's letter and a row's number, like b2";
    if (has_digits(rules))
        text +=
            digits == Digits::Numpad ? ", or a digit as on the keypad" : ", or a digit from 1 to 9";
    text += '.';
    for (const Control& control : controls) {
        if (control.word.empty() || !is_offered(control.action, two_terminals)) continue;
        text.append("\n").append(control.word);
        if (control.key != 0) text.append(" or ").append(1, control.key);
        text.append(": ").append(control.help).append(".");
    }
    return text;
}

}  // namespace

LineMode::LineMode(Session& session, Preferences preferences, std::ostream& out, std::ostream& err)
    : session_(session), preferences_(preferences), out_(out), err_(err) {
    if (const auto link = session.link()) hear(*link);
    if (!session.awaiting()) show_position();  // A guest has no board until the host answers.
    const auto listener = [this](const Event& event) {
        std::visit([this](const auto& news) { hear(news); }, event);
    };
    session.start(listener, std::chrono::milliseconds(0));
}

void LineMode::take(const strings::InputLine& line) {
    prompted_on_ = nullptr;
    if (line.flaw != strings::InputLine::Flaw::None) {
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

bool LineMode::is_quit(const strings::InputLine& line) const {
    const auto command = read_command(line.text, session_.state(), preferences_.digits);
    return command && *command && **command == Command{Action::Quit};
}

void LineMode::end_answer() {
    if (std::exchange(answering_, false)) out_ << status_line(session_.state()) << '\n';
    out_.flush();
}

void LineMode::prompt(std::ostream& prompts) {
    if (!prompted_on_) prompts << "> " << std::flush;
    prompted_on_ = &prompts;
}

void LineMode::leave_prompt() {
    if (prompted_on_) *std::exchange(prompted_on_, nullptr) << '\n';
}

void LineMode::obey(const Command& command) {
    const MatchState& state = session_.state();
    const Board& board = state.game.board();
    if (command == Command{Action::Quit})
        quitting_ = true;
    else if (command == Command{Action::Help})
        say(help(state.rules(), preferences_.digits, session_.link().has_value()));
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
    if (outcome.kind != Outcome::Kind::Proposed)
        show_position();
    else if (const auto link = session_.link(); link->must_answer())
        say("Type " + std::string(control_for(link->proposal->action).word) +
            " to agree, or no to decline.");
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

void LineMode::hear(const net::Link& link) {
    say(to_string(link.state) + ": " + link.news);
    quitting_ = quitting_ || link.end;
    if (!link.connected()) {
        for (const std::string& invitation : link.invitations) say(invitation);
        return;
    }
    const MatchState& state = session_.state();
    say("The board is " + describe(state.rules()) + ".");
    // Without the grid, moves made before this would go unheard.
    if (preferences_.screen_reader && !state.game.moves().empty())
        say(board_in_words(state.game.board()));
    show_position();
}

void LineMode::say(const std::string& text) {
    leave_prompt();
    out_ << text << '\n';
    answering_ = true;
}

void LineMode::refuse(const std::string& reason) {
    leave_prompt();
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

}  // namespace tictactoe::line
