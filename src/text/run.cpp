#include "text/run.hpp"

#include <algorithm>
#include <deque>
#include <iostream>

#include "os/quiet_typing.hpp"
#include "strings/utf8.hpp"
#include "text/line_mode.hpp"

namespace tictactoe::text {

namespace {

/// Lines from standard input, read while the session's own waiting goes on.
class Input {
public:
    Input(Session& session, const os::Signals& signals) : session_(session), signals_(signals) {}

    std::deque<Line> lines;

    bool ended() const { return splitter_.ended(); }

    /// Sleeps until the session has news, the deadline has come, or `wanted` input has.
    void wait(bool wanted, os::Deadline deadline = std::nullopt) {
        os::Poll poll;
        poll.watch_reading(signals_.fd());
        if (wanted && !ended()) poll.watch_reading(os::standard_input);
        poll.wake_by(deadline);
        session_.watch(poll);
        poll.sleep();
        session_.update();
        if (poll.ready(os::standard_input))
            std::ranges::move(splitter_.feed(os::read_some(os::standard_input)),
                              std::back_inserter(lines));
    }

private:
    Session& session_;
    const os::Signals& signals_;
    LineSplitter splitter_;
};

/// Lines wait for the other terminal's answer, but a quit waits only a moment. False for a quit.
bool await_answer(const Session& session, const LineMode& mode, Input& input,
                  const os::Signals& signals) {
    constexpr std::size_t most_read_ahead = 100;
    const auto moment_ends = os::Clock::now() + std::chrono::milliseconds(500);
    while (session.awaiting() && !signals.ending()) {
        const bool quit =
            std::ranges::any_of(input.lines, [&](const Line& line) { return mode.is_quit(line); });
        if (quit && os::Clock::now() >= moment_ends) return false;
        std::cout.flush();
        input.wait(input.lines.size() < most_read_ahead,
                   quit ? os::Deadline(moment_ends) : std::nullopt);
    }
    return !signals.ending();
}

}  // namespace

bool run(Session& session, os::Signals& signals, Preferences preferences) {
    const bool interactive = os::is_terminal(os::standard_input);
    // The prompt is for the person, so it stays out of output that is being saved.
    std::ostream& prompts = os::is_terminal(os::standard_output) ? std::cout : std::cerr;
    if (interactive) prompts << "Type a square, like b2, or help.\n";

    LineMode mode(session, preferences, std::cout, std::cerr);
    Input input(session, signals);
    std::optional<os::QuietTyping> quiet;
    while (await_answer(session, mode, input, signals) && std::cout.flush()) {
        if (session.thinking()) {
            input.wait(false);
            continue;
        }
        // Before the status asks for a pick, or a quick typist's would show.
        if (!interactive || !session.state().picks_are_secret())
            quiet.reset();
        else if (!quiet)
            quiet.emplace();
        mode.end_answer();
        if (mode.quitting() || !std::cout || (input.lines.empty() && input.ended())) break;
        if (input.lines.empty()) {
            if (interactive) mode.prompt(prompts);
            input.wait(true);
            continue;
        }
        if (quiet) mode.leave_prompt();
        mode.take(input.lines.front());
        input.lines.pop_front();
    }
    mode.leave_prompt();
    const auto link = session.link();
    return (interactive || !mode.refused_any()) && !(link && link->end == net::Link::End::Failed);
}

bool run(Verdicts verdicts, const std::vector<std::string>& arguments,
         const std::optional<std::string>& file) {
    for (const std::string& argument : arguments) verdicts.take_argument(argument);
    if (!arguments.empty()) return verdicts.finish();

    os::Descriptor opened;
    if (file && file != "-")
        opened = os::open_for_reading(*file, '"' + strings::printable(*file) + '"');
    const int input = opened ? opened.get() : os::standard_input;
    if (os::is_terminal(input))
        std::cerr << "Type boards, like XOX/.O./..X, one to a line. Ctrl-D ends.\n";

    LineSplitter splitter;
    while (!splitter.ended()) {
        os::Poll poll;  // The input may have been left non-blocking by whoever opened it.
        poll.watch_reading(input);
        poll.sleep();
        for (const Line& line : splitter.feed(os::read_some(input))) verdicts.take_line(line);
        if (!std::cout.flush()) return false;
    }
    return verdicts.finish();
}

}  // namespace tictactoe::text
