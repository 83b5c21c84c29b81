#include "text/run.hpp"

#include <algorithm>
#include <deque>
#include <iostream>

#include "os/quiet_typing.hpp"
#include "strings/utf8.hpp"
#include "text/line_mode.hpp"

namespace tictactoe::text {

namespace {

/// Sleeps until the session has news, or there is input and it is wanted. True for input.
bool wait(Session& session, const os::Signals& signals, bool input_wanted) {
    os::Poll poll;
    poll.watch_reading(signals.fd());
    if (input_wanted) poll.watch_reading(os::standard_input);
    session.watch(poll);
    poll.sleep();
    session.update();
    return poll.ready(os::standard_input);
}

}  // namespace

bool run(Session& session, os::Signals& signals, Preferences preferences) {
    const bool interactive = os::is_terminal(os::standard_input);
    // The prompt is for the person, so it stays out of output that is being saved.
    std::ostream& prompts = os::is_terminal(os::standard_output) ? std::cout : std::cerr;
    if (interactive) prompts << "Type a square, like b2, or help.\n";

    LineMode mode(session, preferences, std::cout, std::cerr);
    LineSplitter splitter;
    std::deque<Line> waiting;
    std::optional<os::QuietTyping> quiet;
    bool prompted = false;
    while (!mode.quitting() && !signals.ending() && std::cout) {
        if (session.thinking()) {
            std::cout.flush();
            wait(session, signals, false);
            continue;
        }
        // Before the status asks for a pick, or a quick typist's would show.
        if (!interactive || !session.state().picks_are_secret())
            quiet.reset();
        else if (!quiet)
            quiet.emplace();
        if (mode.end_answer()) prompted = false;
        if (!waiting.empty()) {
            if (quiet && prompted) prompts << '\n';  // The Enter was not echoed either.
            mode.take(waiting.front());
            waiting.pop_front();
            prompted = false;
            continue;
        }
        if (splitter.ended() || !std::cout) break;
        if (interactive && !std::exchange(prompted, true)) prompts << "> " << std::flush;

        if (wait(session, signals, true))
            std::ranges::move(splitter.feed(os::read_some(os::standard_input)),
                              std::back_inserter(waiting));
    }
    if (prompted) prompts << '\n';
    return interactive || !mode.refused_any();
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
