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

std::optional<int> lacks(const Position& position, const WinLine& line, Player player) {
    int lacking = 0;
    for (const Cell cell : line) {
        const std::optional<Player> mark = position.at(cell);
        if (mark == opponent(player)) return std::nullopt;
        if (!mark) ++lacking;
    }
    return lacking;
}

std::vector<double> line_weights(const Position& position, const std::vector<WinLine>& lines) {
    // Each mark in a line multiplies its worth, and building counts for more than blocking.
    constexpr double for_each_mark = 4.25;
    constexpr double for_blocking = 0.7;
    std::vector<double> weights(position.size());
    for (const WinLine& line : lines) {
        for (const Player player : both_players) {
            const std::optional<int> lacking = lacks(position, line, player);
            if (!lacking) continue;
            double worth = player == position.turn() ? 1 : for_blocking;
            for (int missing = 0; missing < *lacking; ++missing) worth /= for_each_mark;
            for (const Cell cell : line) weights[cell] += worth;
        }
    }
    return weights;
}

Cells heaviest(const Position& position, Cells moves) {
    const std::vector<double> weights = line_weights(position, win_lines(position));
    double most = 0;
    moves.for_each([&](Cell move) { most = std::max(most, weights[move]); });
    for (const Cell move : moves.list())
        if (weights[move] < 0.75 * most) moves.erase(move);
    return moves;
}

}  // namespace tictactoe::ai::classic
