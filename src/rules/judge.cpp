#include "tictactoe/judge.hpp"

#include <algorithm>

#include "rules/lines.hpp"
#include "rules/turns.hpp"

namespace tictactoe {

Judgement judge(const Board& board, Player opener) {
    int lead = 0;
    for (const Square square : board.rules().squares())
        if (const auto mark = board.at(square)) lead += mark == opener ? 1 : -1;
    if (lead != 0 && lead != 1) return Unreachable::WrongCounts;

    const Player turn = lead == 0 ? opener : opponent(opener);
    const auto lines = complete_lines(board);
    if (lines.empty()) return Standing{board.full() ? GameState::Draw : GameState::Playing, turn};

    const Player winner = lines.front().owner;
    if (std::ranges::any_of(lines, [&](const auto& line) { return line.owner != winner; }))
        return Unreachable::TwoWinners;

    // The game ends at the first line, so the last move must lie in every line. No other check is
    // needed: without that mark nobody has a line, so the other marks can be played in any order.
    const auto in_every_line = [&](Square square) {
        return std::ranges::all_of(lines, [&](const auto& line) { return line.contains(square); });
    };
    if (winner == turn || std::ranges::none_of(lines.front().squares, in_every_line))
        return Unreachable::PlayAfterWin;
    return Standing{won_by(winner), turn};
}

}  // namespace tictactoe
