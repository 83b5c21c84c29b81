#include <algorithm>
#include <cstring>
#include <set>

#include "session/match/notation.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::messages {
namespace {

std::string why_it_exited(int status) {
    constexpr int not_runnable = 126;
    constexpr int not_found = 127;
    if (status == not_found)
        return "could not be started: its command was not found. Check the name, put ./ before a "
               "file, and start tictactoe in that file's folder.";
    if (status == not_runnable)
        return "could not be started. Make the file executable with chmod +x, or name its "
               "interpreter.";
    if (status == 0)
        return "exited without an answer. It must print a square for each line that it reads, and "
               "flush its output.";
    // A shell reports death by a signal as 128 plus the signal's number.
    const int signal = status - 128;
    const std::string name =
        signal > 0 && signal < 32 ? " (" + std::string(strsignal(signal)) + ")" : "";
    return "crashed, with exit status " + std::to_string(status) + name + ".";
}

std::string why_it_was_late(const BotFault& fault) {
    const std::string how_to_flush = "out.flush() in Java, std::endl in C++, fflush(stdout) in C";
    switch (fault.at_end_of_input) {
        case BotFault::AtEndOfInput::Answered:
            return "It answered only when its input was closed, so it either buffers its output or "
                   "reads to the end of input. Read one line at a time, and flush each answer: " +
                   how_to_flush + ".";
        case BotFault::AtEndOfInput::Exited:
            return "It was waiting for more input, so it either printed no answer or left it in a "
                   "buffer. Print a square for each line, and flush it: " +
                   how_to_flush + ".";
        case BotFault::AtEndOfInput::Nothing: break;
    }
    if (!fault.answer.empty()) return "It did not end its line. Print a newline after the square.";
    return "It is slow or stuck. It must print a square for each line; --time allows longer.";
}

std::string why_it_is_not_a_square(std::string_view answer) {
    if (strings::parse_number(answer))
        return "printed a number that names no square. Print a square, like b2, or on 3x3 a digit "
               "from 1 to 9.";
    // An attempt at a square, such as "(1, 1)" or "row 1, col 1", is one short line with a digit.
    const bool is_attempt = answer.size() <= 20 && strings::has_any(answer, "0123456789") &&
                            !strings::has_any(answer, "\n");
    return std::string(
               "printed something that is not a square. Write a square as its column's letter and "
               "its row's number, like b2, where a1 is the top left.") +
           (is_attempt ? "" : " Print only the move, and send debugging to stderr.");
}

std::string what_went_wrong(const BotFault& fault, const AnyGame& game) {
    using enum BotFault::Kind;
    switch (fault.kind) {
        case NotStarted:
            return "could not be started, through no fault of its own: " +
                   strings::printable(fault.errors) + ".";
        case Exited: return why_it_exited(fault.exit_status);
        case Late:
            return "gave no answer within " + in_seconds(fault.bot.time) + " s. " +
                   why_it_was_late(fault);
        case NotASquare: return why_it_is_not_a_square(fault.answer);
        case Illegal:
            return "made an illegal move: " +
                   game.why_illegal(*parse_move(fault.answer, game.grid(), Digits::ReadingOrder)) +
                   " The third field lists the legal ones.";
        case ExtraOutput:
            return "printed more than one line for a move. Print only the move, once, and send "
                   "debugging to stderr.";
        case Flood: break;
    }
    return "printed on and on without ending its line. Print only the move.";
}

/// Returns whether the bot seems to have failed because a file was not found.
bool is_missing_a_file(const BotFault& fault) {
    return fault.kind == BotFault::Kind::Exited &&
           (fault.errors.find("No such file") != std::string::npos ||
            fault.errors.find("Cannot find module '/") != std::string::npos);
}

std::string without_tabs(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, '\t', ' ');
    return spaced;
}

bool is_indented(std::string_view line) {
    return line.starts_with(' ') || line.starts_with('\t');
}

/// Returns whether a line of stderr seems to name an error. Node and Java print the name above the
/// stack trace, and Python prints it below.
bool names_an_error(const std::vector<std::string_view>& lines, std::size_t index) {
    if (is_indented(lines[index])) return false;
    const std::string line = strings::lower(lines[index]);
    const bool above_trace =
        index + 1 < lines.size() && strings::trim(lines[index + 1]).starts_with("at ");
    const bool below_trace =
        index > 0 && is_indented(lines[index - 1]) && strings::has_any(line, ":");
    return above_trace || below_trace || line.find("error") != std::string::npos ||
           line.find("exception") != std::string::npos;
}

/// Returns the last lines of stderr. It adds the last two lines that name an error, each with the
/// line after it, which usually says where the error happened.
std::string stderr_excerpt(std::string_view text) {
    constexpr std::size_t last_lines = 4;
    constexpr std::size_t longest = 200;
    const auto lines = strings::words(text, "\r\n");
    std::set<std::size_t> chosen;
    int errors_wanted = 2;
    for (std::size_t index = lines.size(); index-- > 0;) {
        if (index + last_lines >= lines.size()) chosen.insert(index);
        if (errors_wanted > 0 && names_an_error(lines, index)) {
            --errors_wanted;
            chosen.insert({index, std::min(index + 1, lines.size() - 1)});
        }
    }
    std::string shown;
    for (const std::size_t index : chosen) {
        if (!shown.empty() && !chosen.contains(index - 1)) shown += "\nIts stderr: ...";
        shown +=
            "\nIts stderr: " + strings::printable(without_tabs(lines[index].substr(0, longest)));
    }
    return shown;
}

}  // namespace

std::string sentence(const BotFault& fault, const AnyGame& game) {
    std::string cause =
        "The bot " + strings::quote(fault.bot.command) + " " + what_went_wrong(fault, game);
    // A bot that was never started has been sent nothing, and has printed nothing.
    if (fault.kind == BotFault::Kind::NotStarted) return cause;
    return cause +
           (is_missing_a_file(fault)
                ? " A file is missing: start tictactoe in the bot's folder, or give whole paths."
                : "") +
           "\nIt answered: " +
           (fault.answer.empty() ? "nothing" : strings::quote(without_tabs(fault.answer))) +
           stderr_excerpt(fault.errors) + "\nIt was sent: " + fault.sent;
}

}  // namespace tictactoe::messages
