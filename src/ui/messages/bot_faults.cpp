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
        return "exited without an answer. It must print a square for each line that it reads.";
    return "crashed, with exit status " + std::to_string(status) + ".";
}

std::string what_went_wrong(const BotFault& fault, const AnyGame& game) {
    using enum BotFault::Kind;
    switch (fault.kind) {
        case NotStarted: return "could not be started.";
        case Exited: return why_it_exited(fault.exit_status);
        case Late:
            return "gave no answer within " + in_seconds(fault.bot.time) +
                   " s. It must read one line and print one, with a line end; --time allows "
                   "longer.";
        case NotASquare:
            if (strings::parse_number(fault.answer))
                return "printed a number that names no square. Print a square, like b2, or on 3x3 "
                       "a digit from 1 to 9.";
            return "printed something that is not a square. Print only the move, and send "
                   "debugging to stderr.";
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

/// Returns whether the bot seems to have failed because a file was not found. A saved match stores
/// the bot's command, but not the folder that it was run from.
bool is_missing_a_file(const BotFault& fault) {
    return fault.kind == BotFault::Kind::Exited &&
           fault.errors.find("No such file") != std::string::npos;
}

std::string last_lines(std::string_view text) {
    constexpr std::size_t max_lines = 4;
    constexpr std::size_t longest = 200;
    const auto lines = strings::words(text, "\r\n");
    std::string shown;
    for (std::size_t index = lines.size() - std::min(lines.size(), max_lines); index < lines.size();
         ++index)
        shown += "\nIts stderr: " + strings::printable(lines[index].substr(0, longest));
    return shown;
}

}  // namespace

std::string sentence(const BotFault& fault, const AnyGame& game) {
    return "The bot " + strings::quote(fault.bot.command) + " " + what_went_wrong(fault, game) +
           (is_missing_a_file(fault)
                ? " A file is missing: start tictactoe in the bot's folder, or give whole paths."
                : "") +
           "\nIt answered: " + (fault.answer.empty() ? "nothing" : strings::quote(fault.answer)) +
           last_lines(fault.errors) + "\nIt was sent: " + fault.sent;
}

}  // namespace tictactoe::messages
