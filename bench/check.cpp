// Measures how fast `tictactoe check` is, and whether its memory grows with the number of boards.
#include <cstdio>
#include <exception>

#include "measure.hpp"

namespace tictactoe::bench {
namespace {

/// Returns one of the 19,683 ways to fill the board, legal or not, by writing `number` in base 3.
std::string nth_board(int number) {
    std::string board;
    for (int square = 0; square < 9; ++square) {
        if (square == 3 || square == 6) board += '/';
        board += ".XO"[number % 3];
        number /= 3;
    }
    return board;
}

void measure(int count) {
    std::string boards;
    for (int number = 0; number < count; ++number) boards += nth_board(number) + '\n';

    const auto start = Clock::now();
    test::Process check({{"check"}}, test::Process::On::Pipes);
    check.send(boards);
    wait_for_lines(check, count);
    const double seconds = seconds_since(start);
    std::printf("%7d boards  %5.2f s  %.0f a second  peak %.0f kB\n", count, seconds,
                count / seconds, peak_kilobytes(check));
}

}  // namespace
}  // namespace tictactoe::bench

int main() try {
    for (const int boards : {100'000, 1'000'000}) tictactoe::bench::measure(boards);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
