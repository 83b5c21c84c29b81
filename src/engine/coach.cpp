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
    if (!best.value) return Reason::LooksBest;
    if (best.value == Value::Loss) return best.length ? Reason::LastsLongest : Reason::FightsOn;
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

/// What is proven of a position, for the player to move.
struct Verdict {
    std::optional<Value> value;
    std::optional<Tip> best;
};

Verdict verdict_on(const Game& game, Budget& budget, std::int64_t share) {
    if (game.state() != GameState::Playing)
        return {game.state() == GameState::Draw ? Value::Draw : Value::Loss};
    const auto proof =
        budget.attempt(share, [&] { return prove(game.board(), game.turn(), budget); }).value();
    if (!proof) return {};
    return {proof->value, explain(game.board(), game.turn(), *proof)};
}

}  // namespace

Tip tip(const Board& board, Player turn, Budget& budget) {
    Rating best = best_move(board, turn, budget);
    // Against two threats every move loses as fast, but a learner should still see a block.
    const Position position(board, turn);
    const Cells threats = position.threats(opponent(turn));
    if (best.value == Value::Loss && !threats.empty()) best.move = position.square(threats.front());
    return explain(board, turn, best);
}

Review review(Game game, Budget& budget, std::size_t first) {
    // From the end backwards: late positions are quick to prove, and leave their share to the rest.
    const auto share = [&] { return budget.left() / (std::ssize(game.moves()) + 1); };
    Review found;
    Verdict reply = verdict_on(game, budget, share());
    while (game.moves().size() > first && game.undo()) {
        const Verdict before = verdict_on(game, budget, share());
        if (before.value && reply.value) {
            if (*before.value > -*reply.value)
                found.mistakes.push_back(
                    {game.moves().size(), *before.value, -*reply.value, *before.best, reply.best});
        } else if (before.value != Value::Loss && reply.value != Value::Loss) {
            ++found.unproven;
        }
        reply = before;
    }
    std::ranges::reverse(found.mistakes);
    return found;
}

}  // namespace tictactoe::engine
