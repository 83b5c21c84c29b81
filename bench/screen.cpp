// Measures the time and memory that the full screen needs. It compares them with a minimal ncurses
// program, and with nudoku if its path is given.
#include <algorithm>
#include <cstdio>
#include <exception>
#include <optional>
#include <sstream>

#include "large_history.hpp"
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

void wait_until_ready(Process& game) {
    if (!game.expect("Quit")) throw std::runtime_error("the game drew nothing");
    wait_for_quiet(game, 30ms);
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
        wait_until_ready(game);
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

/// Sends a key, and returns the time until the text appears.
double seconds_to_answer(Process& game, std::string_view key, std::string_view text) {
    const auto start = Clock::now();
    game.send(key);
    if (!game.expect(text)) throw std::runtime_error("the game never showed " + std::string(text));
    return seconds_since(start);
}

/// Places a mark and resets the board. The pauses let each change be written before the next key.
double seconds_for_a_move(Process& game) {
    const double seconds = seconds_to_answer(game, "5", "centre");
    wait_for_quiet(game, 30ms);
    game.send("r");
    wait_for_quiet(game, 30ms);
    return seconds;
}

void compare_moves(const test::Launch& with_history) {
    Process saving(with_history, Process::On::Terminal);
    Process not_saving({{"--no-save"}}, Process::On::Terminal);
    wait_until_ready(saving);
    wait_until_ready(not_saving);
    std::vector<double> saved;
    std::vector<double> unsaved;
    for (int round = 0; round < 101; ++round) {
        saved.push_back(seconds_for_a_move(saving));
        unsaved.push_back(seconds_for_a_move(not_saving));
    }
    std::printf("a move is shown in %.2f ms, and in %.2f ms with --no-save\n", 1000 * median(saved),
                1000 * median(unsaved));
}

double seconds_to_list_matches(const test::Launch& launch) {
    std::vector<double> seconds;
    for (int round = 0; round < 31; ++round) {
        Process game(launch, Process::On::Terminal);
        wait_until_ready(game);
        seconds.push_back(seconds_to_answer(game, "p", "All time"));
    }
    return median(seconds);
}

/// Returns how long a key can be kept waiting by a run's first write, which checks the database.
double seconds_for_a_key_during_the_first_write(const test::Launch& launch) {
    std::vector<double> seconds;
    for (int round = 0; round < 31; ++round) {
        Process game(launch, Process::On::Terminal);
        wait_until_ready(game);
        seconds_to_answer(game, "5", "centre");
        seconds.push_back(seconds_to_answer(game, "1", "left"));
    }
    return median(seconds);
}

/// Returns how long the first start takes to migrate the database, and to offer its last match.
double seconds_to_migrate(const test::Launch& launch) {
    const auto start = Clock::now();
    Process game(launch, Process::On::Terminal);
    if (!game.expect("Upgrading") || !game.expect("P continues"))
        throw std::runtime_error("the game did not show the migration");
    return seconds_since(start);
}

/// Returns the time for a move and its undo across two terminals, which both save everything.
double seconds_across_terminals(const test::Launch& hosts, const test::Launch& guests) {
    Process host({{"host", "--plain", "--listen", "127.0.0.1", "--port", "0"}, hosts.environment},
                 Process::On::Terminal);
    if (!host.expect("to move.")) throw std::runtime_error("the game did not host");
    std::string address;
    std::string code;
    std::istringstream(host.out().substr(host.out().find("join ") + 5)) >> address >> code;
    Process guest({{"join", "--plain", address, code}, guests.environment}, Process::On::Terminal);
    seconds_to_answer(host, "", "Connected");
    std::vector<double> seconds;
    for (int round = 0; round < 101; ++round) {
        const auto start = Clock::now();
        host.send("b2\nundo\n");
        seconds_to_answer(guest, "", "proposes");
        seconds_to_answer(guest, "undo\n", "Took back");
        seconds_to_answer(guest, "", "> ");
        seconds_to_answer(host, "", "Took back");
        seconds.push_back(seconds_since(start));
    }
    return median(seconds);
}

double idle_wake_ups(const test::Launch& launch) {
    Process game(launch, Process::On::Terminal);
    wait_until_ready(game);
    game.send("5");
    wait_for_quiet(game, 1s);
    const auto switches = [&] {
        return process_status(game, "voluntary_ctxt_switches:") +
               process_status(game, "nonvoluntary_ctxt_switches:");
    };
    const double before = switches();
    wait_for_quiet(game, 5s);
    return switches() - before;
}

void compare_starts(const test::Launch& with_history, const std::optional<std::string>& nudoku) {
    std::vector<Subject> subjects{{BARE_CURSES_PROGRAM, "X to move"}, {TICTACTOE_PROGRAM, "Quit"}};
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
            subject.program.c_str(), subject.environment.empty() ? "" : ", 10,000 matches saved");
    }
}

void compare(const std::optional<std::string>& nudoku) {
    const LargeHistory history;
    const test::Launch with_history{.environment = history.environment()};
    const LargeHistory guests_history;
    const test::Launch guests{.environment = guests_history.environment()};
    std::printf("the migration takes %.2f s\n",
                std::max(seconds_to_migrate(with_history), seconds_to_migrate(guests)));
    compare_starts(with_history, nudoku);
    std::printf("most bytes for an arrow key: %zu\n", most_bytes_for_an_arrow());
    std::printf("P opens in %.1f ms\n", 1000 * seconds_to_list_matches(with_history));
    compare_moves(with_history);
    std::printf("a key during the first write waits %.1f ms, and %.1f ms with no matches saved\n",
                1000 * seconds_for_a_key_during_the_first_write(with_history),
                1000 * seconds_for_a_key_during_the_first_write({}));
    std::printf(
        "a move and its undo across two terminals take %.1f ms, and %.1f ms with no matches "
        "saved\n",
        1000 * seconds_across_terminals(with_history, guests),
        1000 * seconds_across_terminals({}, {}));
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
