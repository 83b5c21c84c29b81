#include "session/seats/bot_process.hpp"

#include <algorithm>
#include <cassert>
#include <system_error>

#include "session/match/notation.hpp"

namespace tictactoe {
namespace {

constexpr std::size_t max_answer_length = 4096;
/// This is enough for a whole Java stack trace, whose first line names the error.
constexpr std::size_t max_errors_length = std::size_t{128} * 1024;
constexpr std::chrono::milliseconds wait_after_closing_input{500};
/// This is long enough for a bot to tidy up, and short enough that quitting feels instant.
constexpr std::chrono::milliseconds time_to_exit{200};

/// Removes the escape sequences that set a colour or a text style.
void remove_colour_codes(std::string& text) {
    for (std::size_t start = 0; (start = text.find("\x1b[", start)) != std::string::npos;) {
        const std::size_t end = text.find_first_not_of("0123456789;:", start + 2);
        if (end != std::string::npos && text[end] == 'm')
            text.erase(start, end + 1 - start);
        else
            ++start;
    }
}

std::string comma_separated(const std::vector<Square>& squares) {
    std::string text = to_string(squares);
    std::ranges::replace(text, ' ', ',');
    return text.empty() ? "-" : text;
}

}  // namespace

using namespace std::chrono_literals;

BotTimer::BotTimer(os::Clock::duration limit, os::Clock::time_point now)
    : interval_(std::clamp<os::Clock::duration>(limit / 20, 5ms, 100ms)),
      last_check_(now),
      deadline_(now + limit),
      first_sample_due_(now + interval_) {}

os::Clock::time_point BotTimer::next_check() const {
    return std::min(deadline_, last_check_ + interval_);
}

bool BotTimer::expired(const os::Child& bot, os::Clock::time_point now) {
    // While this program is not reading, a bot that prints to stderr may be blocked.
    if (const auto overslept = now - next_check(); overslept > interval_) deadline_ += overslept;
    last_check_ = now;
    if (!sample_ && now >= first_sample_due_) sample_ = Sample{now, bot.processor_time()};
    if (now < deadline_) return false;
    if (!sample_) return true;

    // The bot gets back the time that it waited for a processor. If it kept one processor busy
    // throughout, it was only waiting for its own threads, and so it gets nothing back.
    const Sample latest{now, bot.processor_time()};
    const auto waiting = latest.time.waiting - sample_->time.waiting;
    const auto not_running = now - sample_->taken - (latest.time.running - sample_->time.running);
    const auto lost = std::min<os::Clock::duration>(waiting, not_running);
    sample_ = latest;
    deadline_ = now + lost;
    return lost < interval_;
}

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
    stage_ = Stage::Answering;
    if (child_) read_output();
    printed_early_ = !output_.empty();
    send_question();
}

void BotProcess::send_question() {
    try {
        if (!child_) {
            errors_.clear();
            child_.emplace(bot_.command, bot_.folder);
            has_answered_ = false;
        }
        child_->send(bot_question(*game_) + '\n');
    } catch (const std::system_error& error) {
        errors_ = error.what();
    }
    echoed_ = false;
    timer_ = BotTimer(bot_.time, now_());
}

void BotProcess::watch(os::Poll& poll) const {
    if (asking() && child_) watch_child(poll);
}

void BotProcess::watch_child(os::Poll& poll) const {
    poll.wake_by(timer_.next_check());
    poll.watch_reading(child_->exit_notice());
    poll.watch_reading(child_->output());
    poll.watch_reading(child_->errors());
}

// Each call reads a limited amount, so that a bot that prints without end cannot block the
// keyboard.
void BotProcess::read_output() {
    constexpr int max_reads = 32;
    for (int reads = 0; reads < max_reads; ++reads) {
        const os::ReadResult output = os::read_some(child_->output());
        os::ReadResult errors = os::read_some(child_->errors());
        if (output.bytes.empty() && errors.bytes.empty()) break;
        if (output_.size() <= max_answer_length) output_ += output.bytes;
        remove_colour_codes(output_);
        output_.erase(0, output_.find_first_not_of(" \t\r\n"));
        remove_colour_codes(errors.bytes);
        errors_ += errors.bytes;
    }
    errors_.erase(0, errors_.size() - std::min(errors_.size(), max_errors_length));
}

// Node's readline prints its input back when its output is a terminal.
void BotProcess::skip_echo() {
    const std::size_t end = output_.find('\n');
    if (echoed_ || end == std::string::npos || !strings::has_any(output_, " ")) return;
    if (strings::trim(std::string_view(output_).substr(0, end)) != bot_question(*game_)) return;
    output_.erase(0, output_.find_first_not_of(" \t\r\n", end));
    echoed_ = true;
}

std::optional<BotAnswer> BotProcess::answer() {
    assert(asking());
    try {
        return check_process();
    } catch (const std::system_error& error) {
        errors_ = error.what();
        return fail(BotFault::Kind::NotStarted);
    }
}

std::optional<BotAnswer> BotProcess::check_process() {
    if (!child_) return fail(BotFault::Kind::NotStarted);
    // The time and the exit status are checked before reading, so that an answer is not lost if it
    // was written just before the deadline or the exit.
    const bool expired = timer_.expired(*child_, now_());
    const std::optional<int> exit_status = child_->exit_status();
    read_output();
    skip_echo();
    if (stage_ != Stage::Answering) return diagnose_lateness(exit_status.has_value(), expired);

    const bool unread = has_answered_ && child_->has_unread_input();
    if (printed_early_ || (unread && !output_.empty())) return fail(BotFault::Kind::ExtraOutput);
    if (strings::has_any(output_, "\n") || (exit_status && !output_.empty())) return parse_output();
    if (output_.size() > max_answer_length) return fail(BotFault::Kind::Flood);
    // This bot exits after each answer, and was still exiting when the question was sent.
    if (exit_status && unread) {
        child_.reset();
        send_question();
        return check_process();
    }
    if (exit_status) return fail(BotFault::Kind::Exited, *exit_status);
    if (!expired) return std::nullopt;
    if (!output_.empty() || child_->has_unread_input()) return fail(BotFault::Kind::Late);
    stage_ = Stage::InputClosed;
    child_->close_input();
    timer_ = BotTimer(wait_after_closing_input, now_());
    return std::nullopt;
}

std::optional<BotAnswer> BotProcess::diagnose_lateness(bool exited, bool expired) {
    using enum BotFault::AtEndOfInput;
    if (output_.empty()) {
        if (exited && stage_ == Stage::InputClosed) return fail_late(Exited);
        if (exited || expired) return fail_late(Nothing);
        return std::nullopt;
    }
    if (stage_ == Stage::Rerun) return fail_late(Answered);
    stage_ = Stage::Rerun;
    output_.clear();
    child_.reset();
    send_question();
    if (child_) child_->close_input();
    return check_process();
}

BotFault BotProcess::fail_late(BotFault::AtEndOfInput at_end_of_input) {
    BotFault fault = fail(BotFault::Kind::Late);
    fault.at_end_of_input = at_end_of_input;
    return fault;
}

BotAnswer BotProcess::parse_output() {
    const std::string_view first_line = strings::trim(strings::words(output_, "\n").front());
    const Parsed<Square> move = parse_move(first_line, game_->grid(), Digits::ReadingOrder);
    if (!move) return fail(BotFault::Kind::NotASquare);
    if (first_line != strings::trim(output_)) return fail(BotFault::Kind::ExtraOutput);
    if (!game_->is_legal(*move)) return fail(BotFault::Kind::Illegal);
    keeps_running_ = keeps_running_ || has_answered_;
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

void BotProcess::stop() {
    try {
        if (child_ && !asking()) let_exit();
    } catch (const std::system_error& error) {
        errors_ = error.what();  // The bot cannot be waited for, so it is killed at once.
    }
    child_.reset();
    cancel();
}

void BotProcess::let_exit() {
    child_->close_input();
    timer_ = BotTimer(time_to_exit, now_());
    while (!child_->exit_status() && !timer_.expired(*child_, now_())) {
        os::Poll poll;
        watch_child(poll);
        poll.sleep();
        read_output();  // Otherwise a bot that prints as it exits could block.
    }
}

}  // namespace tictactoe
