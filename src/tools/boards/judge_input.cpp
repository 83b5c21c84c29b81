#include "tools/boards/judge_input.hpp"

#include <iostream>

#include "support/os/descriptor.hpp"
#include "support/os/files.hpp"
#include "support/os/poll.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::boards {
namespace {

bool wait_for(int input, os::Deadline deadline) {
    os::Poll poll;
    poll.watch_reading(input);
    poll.wake_by(deadline);
    poll.sleep();
    return poll.ready(input);
}

}  // namespace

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
