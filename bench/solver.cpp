// Times the solver and a textbook alpha-beta solver on empty boards whose values are published.
#include <cstdio>
#include <exception>

#include "measure.hpp"

namespace tictactoe::bench {
namespace {

struct Case {
    std::string cols;
    std::string rows;
    std::string win;
    std::string value;
};

double seconds_to_print(const test::Launch& launch, const std::string& value) {
    const auto start = Clock::now();
    test::Process process(launch, test::Process::On::Pipes);
    wait_for_lines(process, 1);
    if (process.out().find(value + '\t') == std::string::npos)
        throw std::runtime_error(launch.program + " did not say " + value + ": " + process.out());
    return seconds_since(start);
}

void compare() {
    const std::vector<Case> cases{
        {"4", "3", "3", "x-wins"}, {"4", "4", "3", "x-wins"}, {"4", "4", "4", "draw"},
        {"5", "4", "4", "draw"},   {"5", "5", "4", "draw"},   {"5", "5", "5", "draw"},
        {"6", "5", "4", "x-wins"}, {"6", "6", "5", "draw"},   {"7", "6", "5", "draw"},
        {"7", "7", "5", "draw"},   {"9", "4", "4", "x-wins"}};
    for (const auto& [cols, rows, win, value] : cases) {
        const std::string size = (cols + 'x').append(rows);
        std::vector<double> runs(5);
        for (double& run : runs)
            run = seconds_to_print({{"solve", "--size", size, "--win", win, "empty"}}, value);
        const double seconds = median(runs);
        std::printf("%s,%s,%s  %-6s  %7.3f s", cols.c_str(), rows.c_str(), win.c_str(),
                    value.c_str(), seconds);
        // The textbook solver takes too long on a larger board.
        if (std::stoi(cols) * std::stoi(rows) <= 25) {
            const double textbook = seconds_to_print(
                {.arguments = {cols, rows, win}, .program = PLAIN_SOLVER_PROGRAM}, value);
            std::printf("  %.1f times faster than the textbook solver's %.3f s", textbook / seconds,
                        textbook);
        }
        std::printf("\n");
    }
}

}  // namespace
}  // namespace tictactoe::bench

int main() try { tictactoe::bench::compare(); } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
