#include "ai/classic/win_lines.hpp"

#include <algorithm>

namespace tictactoe::ai::classic {

std::vector<WinLine> win_lines(const Position& position) {
    const Rules& rules = position.rules();
    std::vector<WinLine> lines;
    for (const Square start : rules.squares()) {
        for (const Square step : direction_steps) {
            const auto along = [&](int n) {
                return Square{start.col + n * step.col, start.row + n * step.row};
            };
            if (!rules.contains(along(rules.win_length() - 1))) continue;
            WinLine& line = lines.emplace_back();
            for (int n = 0; n < rules.win_length(); ++n) line.push_back(position.cell(along(n)));
        }
    }
    return lines;
}

std::optional<int> marks_needed(const Position& position, const WinLine& line, Player player) {
    int needed = 0;
    for (const Cell cell : line) {
        const std::optional<Player> mark = position.at(cell);
        if (mark == opponent(player)) return std::nullopt;
        if (!mark) ++needed;
    }
    return needed;
}

int potential(const Position& position, const std::vector<WinLine>& lines, Player player) {
    int sum = 0;
    for (const WinLine& line : lines)
        if (const auto needed = marks_needed(position, line, player))
            sum += line_potential >> *needed;
    return sum;
}

std::vector<std::int64_t> line_weights(const Position& position,
                                       const std::vector<WinLine>& lines) {
    // Extending a line counts for more than blocking one. Each missing mark divides the weight by
    // 4.25, so the weights start high enough to survive that on the longest line.
    constexpr std::int64_t extending = 1'000'000'000'000'000;
    constexpr std::int64_t blocking = extending / 10 * 7;
    std::vector<std::int64_t> weights(position.size());
    for (const WinLine& line : lines) {
        for (const Player player : both_players) {
            const std::optional<int> needed = marks_needed(position, line, player);
            if (!needed) continue;
            std::int64_t weight = player == position.turn() ? extending : blocking;
            for (int missing = 0; missing < *needed; ++missing) weight = weight * 4 / 17;
            for (const Cell cell : line) weights[cell] += weight;
        }
    }
    return weights;
}

Cells highest_weighted_moves(const Position& position, Cells moves) {
    const std::vector<std::int64_t> weights = line_weights(position, win_lines(position));
    std::int64_t highest = 0;
    moves.for_each([&](Cell move) { highest = std::max(highest, weights[move]); });
    for (const Cell move : moves.list())
        if (4 * weights[move] < 3 * highest) moves.erase(move);
    return moves;
}

}  // namespace tictactoe::ai::classic
