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

std::vector<double> line_weights(const Position& position, const std::vector<WinLine>& lines) {
    // Each mark in a line multiplies the line's weight. Extending a line counts for more than
    // blocking one.
    constexpr double factor_per_mark = 4.25;
    constexpr double blocking_factor = 0.7;
    std::vector<double> weights(position.size());
    for (const WinLine& line : lines) {
        for (const Player player : both_players) {
            const std::optional<int> needed = marks_needed(position, line, player);
            if (!needed) continue;
            double weight = player == position.turn() ? 1 : blocking_factor;
            for (int missing = 0; missing < *needed; ++missing) weight /= factor_per_mark;
            for (const Cell cell : line) weights[cell] += weight;
        }
    }
    return weights;
}

Cells highest_weighted_moves(const Position& position, Cells moves) {
    const std::vector<double> weights = line_weights(position, win_lines(position));
    double highest = 0;
    moves.for_each([&](Cell move) { highest = std::max(highest, weights[move]); });
    for (const Cell move : moves.list())
        if (weights[move] < 0.75 * highest) moves.erase(move);
    return moves;
}

}  // namespace tictactoe::ai::classic
