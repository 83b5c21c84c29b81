// Measures the time and memory that the full screen needs. It compares them with a minimal ncurses
// program, and with nudoku if its path is given.
#include <algorithm>
#include <cstdio>
#include <exception>
#include <optional>

#include "measure.hpp"

namespace tictactoe::bench {
namespace {

using namespace std::chrono_literals;
using test::Process;

struct Subject {
    std::string program;
    std::string last_text;  ///< This text appears near the end of the program's first frame.
    std::map<std::string, std::string> environment;
    std::vector<double> seconds;
    std::vector<double> kilobytes;
    std::vector<double> private_kilobytes;
};

void wait_for_quiet(Process& process, std::chrono::milliseconds quiet) {
    while (process.read(quiet)) {
    }
}

void start_once(Subject& subject) {
    const auto start = Clock::now();
    Process process({.environment = subject.environment, .program = subject.program},
                    Process::On::Terminal);
    if (!process.expect(subject.last_text))
        throw std::runtime_error(subject.program + " drew nothing");
    subject.seconds.push_back(seconds_since(start));
    wait_for_quiet(process, 5ms);
    subject.kilobytes.push_back(process_status(process, "VmRSS:"));
    subject.private_kilobytes.push_back(process_status(process, "RssAnon:"));
}

std::size_t most_bytes_for_an_arrow() {
    std::size_t most = 0;
    for (const char* const moves : {"", "b2 a1 c3 b1 c1 a3"}) {
        Process game({{"--moves", moves}}, Process::On::Terminal);
        game.expect("Quit");
        wait_for_quiet(game, 30ms);
        for (const char arrow : std::string("ADBBCCAADBDACCBBDDAC")) {
            const std::size_t before = game.out().size();
            game.send({std::string("\x1b[") + arrow});
            wait_for_quiet(game, 30ms);
            most = std::max(most, game.out().size() - before);
        }
    }
    return most;
}

std::map<std::string, std::string> with_fifty_matches(const test::TempFolder& state) {
    for (int number = 0; number < 50; ++number)
        state.write("tictactoe/" + std::to_string(number), "tictactoe-match 1\nmoves b2\nend\n");
    return {{"XDG_STATE_HOME", state.path()}};
}

/// Returns the median time from a key that places a mark to the frame that shows it.
double seconds_for_a_move(const test::Launch& launch) {
    Process game(launch, Process::On::Terminal);
    game.expect("Quit");
    std::vector<double> seconds;
    for (int round = 0; round < 301; ++round) {
        wait_for_quiet(game, 5ms);
        const auto start = Clock::now();
        game.send("5");
        game.expect("centre");
        seconds.push_back(seconds_since(start));
        wait_for_quiet(game, 5ms);
        game.send("r");
    }
    return median(seconds);
}

double idle_wake_ups(const test::Launch& launch) {
    Process game(launch, Process::On::Terminal);
    game.expect("Quit");
    game.send("5");
    wait_for_quiet(game, 100ms);
    const auto switches = [&] {
        return process_status(game, "voluntary_ctxt_switches:") +
               process_status(game, "nonvoluntary_ctxt_switches:");
    };
    const double before = switches();
    wait_for_quiet(game, 5s);
    return switches() - before;
}

void compare(const std::optional<std::string>& nudoku) {
    std::vector<Subject> subjects{{BARE_CURSES_PROGRAM, "X to move"}, {TICTACTOE_PROGRAM, "Quit"}};
    const test::TempFolder state;
    const test::Launch with_history{.environment = with_fifty_matches(state)};
    subjects.push_back({TICTACTOE_PROGRAM, "Quit", with_history.environment});
    if (nudoku) subjects.push_back({*nudoku, "Redraw"});
    for (int round = 0; round < 301; ++round)  // In turns, so that each meets the same noise.
        for (Subject& subject : subjects) start_once(subject);

    for (const Subject& subject : subjects) {
        const double seconds = median(subject.seconds);
        const double kilobytes = median(subject.kilobytes);
        std::printf(
            "first frame %.2f ms (%.2fx)  resident %.0f kB (%.2fx), private %.0f kB  %s%s\n",
            seconds * 1000, seconds / median(subjects.front().seconds), kilobytes,
            kilobytes / median(subjects.front().kilobytes), median(subject.private_kilobytes),
            subject.program.c_str(), subject.environment.empty() ? "" : ", 50 matches saved");
    }
    std::printf("most bytes for an arrow key: %zu\n", most_bytes_for_an_arrow());
    std::printf("a move is shown in %.2f ms, and in %.2f ms with --no-save\n",
                1000 * seconds_for_a_move(with_history),
                1000 * seconds_for_a_move({{"--no-save"}}));
    std::printf("wake-ups in 5 idle seconds: %.0f\n", idle_wake_ups(with_history));
}

}  // namespace
}  // namespace tictactoe::bench

int main(int argc, char** argv) try {
    if (argc > 2) throw std::runtime_error("usage: bench_screen [NUDOKU]");
    std::optional<std::string> nudoku;
    if (argc == 2) nudoku = argv[1];
    tictactoe::bench::compare(nudoku);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
