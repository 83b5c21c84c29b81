#include <exception>
#include <iostream>

#include "cli/options.hpp"
#include "match/phrases.hpp"
#include "match/resume.hpp"
#include "tui/run.hpp"

namespace tictactoe {
namespace {

constexpr int done = 0;
constexpr int failed = 1;
constexpr int bad_command_line = 2;

int complain(const std::string& reason, int status) {
    std::cerr << "tictactoe: " << reason << '\n';
    return status;
}

int run(const cli::Print& print) {
    std::cout << print.text;
    return done;
}

int run(const cli::Play& play) {
    os::Signals signals;
    signals.watch_screen();  // Before ncurses starts, or it would put in handlers of its own.
    Session session(play.start);
    auto terminal = tui::Terminal::open(play.preferences);
    if (!terminal) return complain("this needs a terminal that can move its cursor.", failed);
    tui::run(session, *terminal, signals, play.preferences);
    terminal.reset();

    if (const Score score = session.state().score(); score != Score{})
        std::cout << score_line(score) << '\n';
    if (const auto line = resume_line(session.state())) std::cout << *line << '\n';
    std::cout.flush();
    signals.obey();
    return done;
}

}  // namespace
}  // namespace tictactoe

int main(int argc, char** argv) {
    using namespace tictactoe;
    try {
        const auto settings = cli::parse({argv + 1, argv + argc});
        if (!settings) return complain(settings.problem().reason, bad_command_line);
        const int status = std::visit([](const auto& what) { return run(what); }, *settings);
        if (!std::cout.flush()) os::fail("cannot write the output");
        return status;
    } catch (const std::exception& error) {
        return complain(error.what(), failed);
    }
}
