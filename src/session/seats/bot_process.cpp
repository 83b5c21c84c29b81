#include "session/seats/bot_process.hpp"

#include <algorithm>
#include <cassert>
#include <system_error>

#include "session/match/notation.hpp"

namespace tictactoe {
namespace {

constexpr std::size_t max_answer_length = 4096;
constexpr std::size_t max_errors_length = 1024;

std::string comma_separated(const std::vector<Square>& squares) {
    std::string text = to_string(squares);
    std::ranges::replace(text, ' ', ',');
    return text.empty() ? "-" : text;
}

}  // namespace

std::string bot_question(const AnyGame& game) {
    return strings::join(
        {board_on_a_line(game), strings::lower(to_string(game.turn())),
         comma_separated(game.legal_moves()), comma_separated(game.moves()), to_string(game.kind()),
         std::to_string(game.variant().rules.win_length())},
        " ");
}

void BotProcess::ask(const AnyGame& game) {
    assert(!asking() && !game.over());
    game_ = game;
    if (child_) read_output();
    printed_early_ = !output_.empty();
    send_question();
}

void BotProcess::send_question() {
    deadline_ = os::Clock::now() + bot_.time;
    try {
        if (!child_) {
            errors_.clear();
            child_.emplace(bot_.command, bot_.folder);
            has_answered_ = false;
            output_open_ = errors_open_ = true;
        }
        child_->send(bot_question(*game_) + '\n');
    } catch (const std::system_error& error) {
        errors_ = error.what();
    }
}

void BotProcess::watch(os::Poll& poll) const {
    if (!asking() || !child_) return;
    poll.wake_by(deadline_);
    poll.watch_reading(child_->exit_notice());
    if (output_open_) poll.watch_reading(child_->output());
    if (errors_open_) poll.watch_reading(child_->errors());
}

// Each call reads a limited amount, so that a bot that prints without end cannot block the
// keyboard.
void BotProcess::read_output() {
    constexpr int max_reads = 32;
    for (int reads = 0; reads < max_reads; ++reads) {
        const os::ReadResult output = os::read_some(child_->output());
        const os::ReadResult errors = os::read_some(child_->errors());
        output_open_ = !output.closed();
        errors_open_ = !errors.closed();
        if (output_.size() <= max_answer_length) output_ += output.bytes;
        output_.erase(0, output_.find_first_not_of(" \t\r\n"));
        errors_ += errors.bytes;
        errors_.erase(0, errors_.size() - std::min(errors_.size(), max_errors_length));
        if (output.bytes.empty() && errors.bytes.empty()) return;
    }
}

std::optional<BotAnswer> BotProcess::answer() {
    assert(asking());
    if (!child_) return fail(BotFault::Kind::NotStarted);
    const auto now = os::Clock::now();
    // The exit status is checked before reading, so that output written just before exit is not
    // lost.
    const std::optional<int> exit_status = child_->exit_status();
    read_output();
    const bool unread = has_answered_ && child_->has_unread_input();
    if (printed_early_ || (unread && !output_.empty())) return fail(BotFault::Kind::ExtraOutput);
    if (strings::has_any(output_, "\n") || (exit_status && !output_.empty())) return parse_output();
    if (output_.size() > max_answer_length) return fail(BotFault::Kind::Flood);
    // This bot exits after each answer, and was still exiting when the question was sent.
    if (exit_status && unread) {
        child_.reset();
        send_question();
        return answer();
    }
    if (exit_status) return fail(BotFault::Kind::Exited, *exit_status);
    // Being this far past the deadline means that our own process was suspended. That is not the
    // bot's fault, so it gets its full time again.
    if (now > deadline_ + std::chrono::seconds(1)) deadline_ = now + bot_.time;
    if (now >= deadline_) return fail(BotFault::Kind::Late);
    return std::nullopt;
}

BotAnswer BotProcess::parse_output() {
    const std::string_view first_line = strings::trim(strings::words(output_, "\n").front());
    const Parsed<Square> move = parse_move(first_line, game_->grid(), Digits::ReadingOrder);
    if (!move) return fail(BotFault::Kind::NotASquare);
    if (first_line != strings::trim(output_)) return fail(BotFault::Kind::ExtraOutput);
    if (!game_->is_legal(*move)) return fail(BotFault::Kind::Illegal);
    has_answered_ = ever_answered_ = true;
    output_.clear();
    game_.reset();
    return *move;
}

BotFault BotProcess::fail(BotFault::Kind kind, int exit_status) {
    BotFault fault{kind,    bot_,        bot_question(*game_), std::string(strings::trim(output_)),
                   errors_, exit_status, ever_answered_};
    cancel();
    return fault;
}

BotAnswer BotProcess::await(const AnyGame& game) {
    ask(game);
    while (true) {
        if (auto given = answer()) return *given;
        os::Poll poll;
        watch(poll);
        poll.sleep();
    }
}

void BotProcess::cancel() {
    if (asking()) child_.reset();
    game_.reset();
    output_.clear();
}

}  // namespace tictactoe
