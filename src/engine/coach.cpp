#include "engine/coach.hpp"

#include <algorithm>

#include "engine/position.hpp"
#include "engine/solver.hpp"

namespace tictactoe::engine {
namespace {

/// The direction of a line that the player would complete on this cell.
std::optional<Direction> completes(const Position& position, Player player, Cell cell) {
    for (const Position::Line& line : position.lines()) {
        if (position.lacks(line, player) != 1 || std::ranges::count(line.cells, cell) == 0)
            continue;
        const Square first = position.square(line.cells.front());
        const Square last = position.square(line.cells.back());
        if (first.row == last.row) return Direction::Row;
        return first.col == last.col ? Direction::Column : Direction::Diagonal;
    }
    return std::nullopt;
}

Reason quiet_reason(Position position, const Rating& best) {
    if (best.value == Value::Loss) return Reason::LastsLongest;
    const Player player = position.turn();
    const bool could_fork = !position.forks(opponent(player)).empty();
    position.play(position.cell(best.move));
    if (best.value == Value::Win)
        return position.threats(player).size() > 1 ? Reason::Forks : Reason::ForcesWin;
    return could_fork && position.forks(opponent(player)).empty() ? Reason::StopsFork
                                                                  : Reason::HoldsDraw;
}

Tip explain(const Board& board, Player turn, const Rating& best) {
    const Position position(board, turn);
    const Cell cell = position.cell(best.move);
    if (const auto line = completes(position, turn, cell)) return {best.move, Reason::Wins, *line};
    const Reason reason = quiet_reason(position, best);
    const auto blocked = completes(position, opponent(turn), cell);
    if (blocked && reason != Reason::Forks) return {best.move, Reason::Blocks, *blocked};
    return {best.move, reason};
}

}  // namespace

Tip tip(const Board& board, Player turn) {
    Rating best = solve(board, turn);
    // Against two threats every move loses as fast, but a learner should still see a block.
    const Position position(board, turn);
    const Cells threats = position.threats(opponent(turn));
    if (best.value == Value::Loss && !threats.empty()) best.move = position.square(threats.front());
    return explain(board, turn, best);
}

Review review(Game game) {
    Review found;
    // From the end backwards: what a move left its player is the value of the position after it.
    std::optional<Value> after = game.board().winner() ? Value::Win : Value::Draw;
    std::optional<Tip> answer;
    if (game.state() == GameState::Playing) {
        const Rating best = solve(game.board(), game.turn());
        after = -*best.value;
        answer = explain(game.board(), game.turn(), best);
    }
    while (game.undo()) {
        const Rating best = solve(game.board(), game.turn());
        const Tip better = explain(game.board(), game.turn(), best);
        if (best.value > after)
            found.mistakes.push_back({game.moves().size(), *best.value, *after, better, answer});
        after = -*best.value;
        answer = better;
    }
    std::ranges::reverse(found.mistakes);
    return found;
}

}  // namespace tictactoe::engine
