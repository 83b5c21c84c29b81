#include "tools/boards/reporter.hpp"

#include <algorithm>
#include <iostream>
#include <stdexcept>

#include "session/match/notation.hpp"
#include "support/os/descriptor.hpp"
#include "support/os/files.hpp"
#include "support/os/poll.hpp"
#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::boards {
namespace {

long long count_marks(const Board& board, Player player) {
    return std::ranges::count_if(board.rules().squares(),
                                 [&](Square square) { return board.at(square) == player; });
}

std::string wrong_counts(const Board& board, Player opener) {
    const long long x = count_marks(board, Player::X);
    const long long o = count_marks(board, Player::O);
    const std::string ahead = to_string(x > o ? Player::X : Player::O);
    const std::string counts =
        "X has " + strings::counted(x, "mark") + " and O has " + std::to_string(o);
    if (std::abs(x - o) > 1) return counts + ", so " + ahead + " moved twice in a row";
    return counts + ", but " + to_string(opener) + " goes first";
}

std::string explain_unreachable(Unreachable reason, const Board& board, Player opener) {
    if (reason == Unreachable::WrongCounts) return wrong_counts(board, opener);
    if (reason == Unreachable::TwoWinners)
        return "X and O both have a line, but the game stops when the first one wins";
    const Player winner = board.winner().value();
    const bool moved_last =
        (count_marks(board, Player::X) == count_marks(board, Player::O)) != (winner == opener);
    if (moved_last)
        return to_string(winner) +
               " has lines that no one move finishes, so play went on after the win";
    return to_string(opponent(winner)) + " moved after " + to_string(winner) + " had already won";
}

std::string opener_hint(const Board& board, Player opener) {
    if (std::holds_alternative<Unreachable>(judge(board, opponent(opener)))) return "";
    const std::string other = to_string(opponent(opener));
    return "; if " + other + " went first, add --first " + strings::lower(other);
}

bool wait_for(int input, os::Deadline deadline) {
    os::Poll poll;
    poll.watch_reading(input);
    poll.wake_by(deadline);
    poll.sleep();
    return poll.ready(input);
}

}  // namespace

void report_standing(const Board& board, Standing standing, std::ostream& out) {
    out << board_on_a_line(board) << '\t' << verdict(standing) << '\n';
}

void report_game(const AnyGame& game, std::ostream& out) {
    out << board_on_a_line(game) << '\t' << verdict({game.state(), game.turn()}) << '\n';
}

std::string verdict(Standing standing) {
    switch (standing.state) {
        case GameState::XWon: return "x-wins";
        case GameState::OWon: return "o-wins";
        case GameState::Draw: return "draw";
        case GameState::Playing: break;
    }
    return standing.turn == Player::X ? "x-to-move" : "o-to-move";
}

void Reporter::take_argument(std::string_view text, bool names_file) {
    Parsed<Board> board = read_board(text, dialect_);
    if (!board && names_file)
        board = Problem{strings::quote(text) + " is a file, and not a board. Give it to --file."};
    print(board, "argument", count_ + 1);
}

void Reporter::take_line(const strings::InputLine& line) {
    if (line.flaw == strings::InputLine::Flaw::None) {
        print(reader_.take(line.number, line.text));
        return;
    }
    print(reader_.finish());
    const std::string where = "line " + std::to_string(line.number);
    // Once a board has been read, invalid UTF-8 counts as one bad line. It no longer suggests that
    // the whole file is not text.
    const bool one_bad_line = line.flaw == strings::InputLine::Flaw::NotUtf8 && count_ > 0;
    if (line.flaw != strings::InputLine::Flaw::TooLong && !one_bad_line)
        throw std::runtime_error(where + " " + describe(line.flaw) + ".");
    print(Problem{"this " + describe(line.flaw) + "."}, "line", line.number);
}

bool Reporter::finish() {
    print(reader_.finish());
    if (count_ > 0) return all_valid_;
    const std::string skipped = reader_.what_was_skipped();
    throw std::runtime_error("the input has no board" +
                             (skipped.empty() ? "" : ", only " + skipped) +
                             ". Write one like XOX/.O./..X, or a row to a line.");
}

void Reporter::print(const std::vector<Reading>& readings) {
    for (const Reading& reading : readings) print(reading.board, "line", reading.line);
}

void Reporter::print(const Parsed<Board>& board, std::string_view unit, std::uint64_t number) {
    ++count_;
    if (!board) {
        out_ << "?\tinvalid\t" << unit << ' ' << number << ": " << board.problem().reason << '\n';
        all_valid_ = false;
        return;
    }
    const Judgement judgement = judge(*board, opener_);
    if (const auto* const standing = std::get_if<Standing>(&judgement)) {
        report_(*board, *standing, out_);
        return;
    }
    out_ << board_on_a_line(*board) << "\tinvalid\t"
         << explain_unreachable(std::get<Unreachable>(judgement), *board, opener_)
         << opener_hint(*board, opener_) << '\n';
    all_valid_ = false;
}

bool judge_input(Reporter reporter, const std::vector<std::string>& arguments,
                 const std::optional<std::string>& file) {
    for (const std::string& argument : arguments)
        reporter.take_argument(argument, os::is_file(argument));
    if (!arguments.empty()) return reporter.finish();

    os::Descriptor opened;
    if (file && file != "-")
        opened = os::open_for_reading(*file, '"' + strings::printable(*file) + '"');
    const int input = opened ? opened.get() : os::standard_input;
    const bool typed = os::is_terminal(input);
    if (typed) std::cerr << "Type boards, like XOX/.O./..X, one to a line. Ctrl-D ends.\n";

    strings::LineSplitter splitter;
    while (!splitter.ended()) {
        // Only a person's pause ends a grid. The timing of a pipe must not change the output.
        if (typed && !wait_for(input, os::Clock::now())) reporter.pause();
        if (!std::cout.flush()) return false;
        wait_for(input, std::nullopt);  // It may have been left non-blocking by whoever opened it.
        const os::ReadResult read = os::read_some(input);
        for (const strings::InputLine& line :
             read.closed() ? splitter.finish() : splitter.feed(read.bytes))
            reporter.take_line(line);
    }
    return reporter.finish();
}

}  // namespace tictactoe::boards
