// Measures the solver's peak memory on its longest proofs, and on boards that it cannot solve.
#include <cstdio>
#include <exception>

#include "measure.hpp"

namespace tictactoe::bench {
namespace {

void measure(const char* size, const char* win) {
    const auto start = Clock::now();
    test::Process solve({{"solve", "--size", size, "--win", win, "--time", "100"}},
                        test::Process::On::Pipes);
    solve.send("empty\n");
    wait_for_lines(solve, 1);
    std::printf("%s, %s to win  %5.1f s  peak %3.0f MB  %s", size, win, seconds_since(start),
                peak_kilobytes(solve) / 1000, solve.out().c_str());
}

}  // namespace
}  // namespace tictactoe::bench

int main() try {
    tictactoe::bench::measure("7x7", "5");
    tictactoe::bench::measure("9x4", "4");
    tictactoe::bench::measure("8x8", "5");
    tictactoe::bench::measure("9x9", "5");
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
