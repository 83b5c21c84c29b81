// This program is the baseline for the solver's speed. It runs textbook alpha-beta on bitboards,
// with a transposition table, centre-first move ordering and forced blocks, on up to 32 squares.
#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <numeric>
#include <string_view>
#include <utility>
#include <vector>

namespace {

using Squares = std::uint32_t;  ///< Each square has one bit, row by row.

/// Stores the known bounds on a position's value, which is -1, 0 or 1 for the player to move.
struct Entry {
    std::uint64_t key = ~0ULL;
    std::int8_t low = -1;
    std::int8_t high = 1;
};

constexpr int table_bits = 24;

std::vector<Squares> lines;
std::vector<int> order;
std::vector<Entry> table;
Squares all;
std::uint64_t nodes;

bool has(Squares squares, int square) {
    return (squares >> square & 1U) != 0;
}

Squares winning_squares(Squares own, Squares other) {
    Squares found = 0;
    for (const Squares line : lines)
        if ((line & other) == 0 && std::has_single_bit(line & ~own)) found |= line & ~own;
    return found;
}

int value(Squares mine, Squares theirs, int alpha, int beta) {
    ++nodes;
    if ((mine | theirs) == all) return 0;
    if (winning_squares(mine, theirs) != 0) return 1;
    const Squares threats = winning_squares(theirs, mine);
    if (std::popcount(threats) > 1) return -1;

    const std::uint64_t key = std::uint64_t{mine} << 32 | theirs;
    Entry& slot = table[key * 0x9E3779B97F4A7C15ULL >> (64 - table_bits)];
    Entry known = slot.key == key ? slot : Entry{key};
    if (known.low >= beta || known.low == known.high) return known.low;
    if (known.high <= alpha) return known.high;
    alpha = std::max<int>(alpha, known.low);
    beta = std::min<int>(beta, known.high);

    const Squares candidates = threats != 0 ? threats : all & ~(mine | theirs);
    int best = -1;
    for (const int square : order) {
        if (!has(candidates, square)) continue;
        best = std::max(best, -value(theirs, mine | 1U << square, -beta, -std::max(alpha, best)));
        if (best >= beta) break;
    }
    if (best > alpha) known.low = static_cast<std::int8_t>(best);
    if (best < beta) known.high = static_cast<std::int8_t>(best);
    slot = known;
    return best;
}

void find_lines(int cols, int rows, int win) {
    for (int square = 0; square < cols * rows; ++square)
        for (const auto& [down, across] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
            Squares line = 0;
            for (int step = 0; step < win; ++step) {
                const int row = square / cols + step * down;
                const int col = square % cols + step * across;
                if (row < rows && col >= 0 && col < cols) line |= 1U << (row * cols + col);
            }
            if (std::popcount(line) == win) lines.push_back(line);
        }
}

/// Sorts the squares so that those on the most lines come first.
void order_squares(int count) {
    order.resize(static_cast<std::size_t>(count));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [](int square) {
        const auto passes_through = [square](Squares line) { return has(line, square); };
        return std::pair{-std::ranges::count_if(lines, passes_through), square};
    });
}

const char* verdict(int value_for_x) {
    if (value_for_x == 0) return "draw";
    return value_for_x > 0 ? "x-wins" : "o-wins";
}

int number_or_zero(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

int refuse() {
    std::fputs("usage: plain_solver COLS ROWS WIN, with at most 32 squares\n", stderr);
    return 2;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 4) return refuse();
    const int cols = number_or_zero(argv[1]);
    const int rows = number_or_zero(argv[2]);
    const int win = number_or_zero(argv[3]);
    if (cols < 1 || rows < 1 || cols > 32 / rows || win < 2 || win > 32) return refuse();

    table.resize(1U << table_bits);
    all = ~0U >> (32 - cols * rows);
    find_lines(cols, rows, win);
    order_squares(cols * rows);
    const int result = value(0, 0, -1, 1);
    std::printf("%s\t%llu nodes\n", verdict(result), static_cast<unsigned long long>(nodes));
}
