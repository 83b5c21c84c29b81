
#include <algorithm>
#include <deque>
#include <iostream>

#include "support/os/descriptor.hpp"
#include "ui/line_mode/line_mode.hpp"

namespace tictactoe::line_mode {

namespace {

/// LineInput reads lines from standard input while also waiting for the session's events.
class LineInput {
public:
    LineInput(LineMode& mode, os::Signals& signals) : mode_(mode), signals_(signals) {}

    std::deque<strings::InputLine> lines;

    bool ended() const { return splitter_.ended(); }
    bool hidden() const { return quiet_.has_value(); }

    /// Turns the terminal's echo off or on, so that a secret pick is not shown as it is typed.
    void hide(bool hidden) {
        if (hidden == quiet_.has_value()) return;
        os::Signals::watch_screen(hidden);  // A shell turns the echo back on after Ctrl-Z.
        if (hidden)
            quiet_.emplace();
        else
            quiet_.reset();
    }

    /// Sleeps until the session has an event, the deadline passes or, if `wanted`, input arrives.
    void wait(bool wanted, os::Deadline deadline = std::nullopt) {
        os::Poll poll;
        poll.watch_reading(signals_.fd());
        if (wanted && !ended()) poll.watch_reading(os::standard_input);
        poll.wake_by(deadline);
        mode_.watch(poll);
        poll.sleep();
        if (poll.ready(signals_.fd()) && signals_.take().suspend) suspend();
        mode_.update();
        if (!poll.ready(os::standard_input)) return;
        const os::ReadResult read = os::read_ready_input();
        std::ranges::move(read.closed() ? splitter_.finish() : splitter_.feed(read.bytes),
                          std::back_inserter(lines));
    }

private:
    void suspend() {
        const bool was_hidden = hidden();
        quiet_.reset();
        signals_.suspend();
        if (was_hidden) quiet_.emplace();
    }

    std::optional<os::QuietTyping> quiet_;
    LineMode& mode_;
    os::Signals& signals_;
    strings::LineSplitter splitter_;
};

/// Returns whether a queued quit should end the wait at once. A person's quit always does. A
/// script's quit does so only if none of the script's lines would be lost.
bool should_quit_now(const SessionView& session, const LineMode& mode,
                     const std::deque<strings::InputLine>& lines) {
    const auto is_quit = [&](const strings::InputLine& line) { return mode.is_quit(line); };
    if (os::is_terminal(os::standard_input)) return std::ranges::any_of(lines, is_quit);
    return !session.status().link->connected() && !lines.empty() && is_quit(lines.front());
}

/// Waits for the other terminal to answer. Returns false if play should end instead.
bool await_answer(const SessionView& session, const LineMode& mode, LineInput& input,
                  const os::Signals& signals) {
    constexpr std::size_t max_read_ahead = 100;
    // Even a quit waits this long, so that a wrong code or address is still reported.
    const auto earliest_quit = os::Clock::now() + std::chrono::milliseconds(500);
    while (session.status().awaiting && !signals.ending()) {
        if (session.status().never_met()) return false;
        const bool quit = should_quit_now(session, mode, input.lines);
        if (quit && os::Clock::now() >= earliest_quit) return false;
        std::cout.flush();
        input.wait(input.lines.size() < max_read_ahead,
                   quit ? os::Deadline(earliest_quit) : std::nullopt);
    }
    return !signals.ending();
}

/// Returns the stream for the prompt, which is kept out of redirected output.
std::ostream& prompt_stream() {
    return os::is_terminal(os::standard_output) ? std::cout : std::cerr;
}

}  // namespace

bool run(SessionInterface& session, os::Signals& signals, Preferences preferences,
         const std::optional<Training>& training) {
    const bool interactive = os::is_terminal(os::standard_input);
    preferences.interactive = interactive;
    std::ostream& prompts = prompt_stream();
    if (interactive) prompts << "Type a square, like b2, or help.\n";

    LineMode mode(session, preferences, std::cout, std::cerr, training);
    if (interactive && !training && os::is_terminal(os::standard_output)) mode.greet();
    LineInput input(mode, signals);
    while (await_answer(session, mode, input, signals) && std::cout.flush()) {
        if (mode.thinking()) {
            // A person's quit does not wait for the computer. A script's lines keep their order.
            if (interactive && should_quit_now(session, mode, input.lines)) break;
            input.wait(interactive);
            continue;
        }
        // Echo is turned off before asking for a pick, or a fast typist's pick would be shown.
        input.hide(interactive && session.state().picks_are_secret());
        mode.end_answer();
        if (mode.quitting() || !std::cout || (input.lines.empty() && input.ended())) break;
        if (input.lines.empty()) {
            if (interactive) mode.prompt(prompts);
            input.wait(true);
            continue;
        }
        if (input.hidden()) mode.end_prompt_line();
        mode.take(input.lines.front());
        input.lines.pop_front();
    }
    mode.end_prompt_line();
    const auto link = session.status().link;
    return (interactive || !mode.refused_any()) && !(link && link->failed());
}

}  // namespace tictactoe::line_mode
