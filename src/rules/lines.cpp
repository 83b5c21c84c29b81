#include "rules/lines.hpp"

#include <algorithm>
#include <array>

namespace tictactoe {

bool CompleteLine::contains(Square square) const {
    return std::ranges::find(squares, square) != squares.end();
}

std::vector<CompleteLine> complete_lines(const Board& board) {
    constexpr std::array<Square, 4> steps{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
    const int length = board.rules().win_length();
    std::vector<CompleteLine> lines;
    for (const Square start : board.rules().squares()) {
        const std::optional<Player> owner = board.at(start);
        if (!owner) continue;
        for (const Square step : steps) {
            const auto along = [&](int n) {
                return Square{start.col + n * step.col, start.row + n * step.row};
            };
            int run = 1;
            while (run < length && board.at(along(run)) == owner) ++run;
            if (run < length) continue;
            lines.push_back({*owner, {}});
            for (int n = 0; n < length; ++n) lines.back().squares.push_back(along(n));
        }
    }
    return lines;
}

}  // namespace tictactoe
