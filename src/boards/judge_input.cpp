#include "boards/judge_input.hpp"

#include <iostream>

#include "os/descriptor.hpp"
#include "os/poll.hpp"
#include "strings/utf8.hpp"

namespace tictactoe::boards {

bool judge_input(Verdicts verdicts, const std::vector<std::string>& arguments,
                 const std::optional<std::string>& file) {
    for (const std::string& argument : arguments) verdicts.take_argument(argument);
    if (!arguments.empty()) return verdicts.finish();

    os::Descriptor opened;
    if (file && file != "-")
        opened = os::open_for_reading(*file, '"' + strings::printable(*file) + '"');
    const int input = opened ? opened.get() : os::standard_input;
    if (os::is_terminal(input))
        std::cerr << "Type boards, like XOX/.O./..X, one to a line. Ctrl-D ends.\n";

    strings::LineSplitter splitter;
    while (!splitter.ended()) {
        os::Poll poll;  // The input may have been left non-blocking by whoever opened it.
        poll.watch_reading(input);
        poll.sleep();
        const os::ReadResult read = os::read_some(input);
        for (const strings::InputLine& line :
             read.closed() ? splitter.finish() : splitter.feed(read.bytes))
            verdicts.take_line(line);
        if (!std::cout.flush()) return false;
    }
    return verdicts.finish();
}

}  // namespace tictactoe::boards
