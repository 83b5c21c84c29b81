#include "ai/classic/moves.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/classic/win_lines.hpp"
#include "rules/grid.hpp"

namespace tictactoe::ai::classic {
namespace {

Cell mirrored(const Position& position, Cell cell, unsigned symmetry) {
    return position.cell(grid_of(position.rules()).image_of(position.square(cell), symmetry));
}

bool has_symmetry(const Position& position, unsigned symmetry) {
    for (Cell cell = 0; cell < position.size(); ++cell)
        if (position.at(cell) &&
            position.at(cell) != position.at(mirrored(position, cell, symmetry)))
            return false;
    return true;
}

}  // namespace

Cells without_symmetric_duplicates(const Position& position, Cells moves) {
    const bool is_square = position.rules().cols() == position.rules().rows();
    for (unsigned symmetry = 1; symmetry < (is_square ? 8U : 4U); ++symmetry)
        if (has_symmetry(position, symmetry))
            for (const Cell move : moves.list())
                if (mirrored(position, move, symmetry) < move) moves.erase(move);
    return moves;
}

Cells fork_defences(const Position& position) {
    const Player attacker = opponent(position.turn());
    Cells moves = position.empty_cells();
    position.forks(attacker).for_each([&](Cell fork) {
        // A fork is stopped by taking its cell or, if it makes exactly two threats, the cell of
        // either threat.
        const Cells threats = position.threats_from(attacker, fork);
        moves &= threats.size() == 2 ? threats | Cells(fork) : Cells(fork);
    });
    return moves;
}

Cells win_or_block(const Position& position) {
    const Cells& wins = position.threats(position.turn());
    return wins.empty() ? position.threats(opponent(position.turn())) : wins;
}

std::optional<Cells> forced_moves(const Position& position) {
    const Player mover = position.turn();
    if (const Cells& wins = position.threats(mover); !wins.empty()) return Cells(wins.front());
    if (const Cells& threats = position.threats(opponent(mover)); !threats.empty())
        return threats.size() == 1 ? threats : Cells{};
    if (const Cells& forks = position.forks(mover); !forks.empty()) return Cells(forks.front());
    if (position.forks(opponent(mover)).empty()) return std::nullopt;
    // The mover must stop the fork, or delay it with a threat that the opponent has to block.
    return fork_defences(position) | position.fours(mover);
}

Cells candidate_moves(const Position& position) {
    if (const auto forced = forced_moves(position)) return *forced;
    // A mark that lies in no open line is the same as passing. An extra mark never hurts its owner,
    // so any other move is at least as good.
    Cells moves;
    position.empty_cells().for_each([&](Cell cell) {
        if (position.pattern(Player::X, cell) != Pattern{} ||
            position.pattern(Player::O, cell) != Pattern{})
            moves.insert(cell);
    });
    if (moves.empty()) return Cells(position.empty_cells().front());
    return without_symmetric_duplicates(position, moves);
}

bool in_one_line(const Position& position, Cell one, Cell other) {
    const int across = std::abs(position.square(one).col - position.square(other).col);
    const int down = std::abs(position.square(one).row - position.square(other).row);
    return std::max(across, down) < position.rules().win_length() &&
           (across == 0 || down == 0 || across == down);
}

Cell best_losing_move(const Position& position) {
    Cells moves = win_or_block(position);
    if (moves.empty()) moves = fork_defences(position);
    if (moves.empty()) moves = position.forks(opponent(position.turn()));
    return sorted_by_priority(position, moves).front();
}

Cells cells_near_marks(const Position& position, int reach) {
    std::vector<Square> marks;
    for (Cell cell = 0; cell < position.size(); ++cell)
        if (position.at(cell)) marks.push_back(position.square(cell));
    if (marks.empty()) marks.push_back(grid_of(position.rules()).centre());
    Cells cells;
    position.empty_cells().for_each([&](Cell cell) {
        const Square square = position.square(cell);
        const auto is_near = [&](Square mark) {
            return std::abs(mark.col - square.col) <= reach &&
                   std::abs(mark.row - square.row) <= reach;
        };
        if (std::ranges::any_of(marks, is_near)) cells.insert(cell);
    });
    return cells;
}

CellList sorted_by_priority(const Position& position, const Cells& moves) {
    CellList cells = moves.list();
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return -position.move_priority(cell); });
    return cells;
}

CellList likely_moves(const Position& position, Random random) {
    if (position.empty_cells().size() == position.size())
        return cells_near_marks(position, 0).list();
    Cells cells = candidate_moves(position);
    if (cells.empty()) return {best_losing_move(position)};
    if (!forced_moves(position)) {
        if (position.neighbourhood().intersects(cells)) cells &= position.neighbourhood();
        // A very long line is so easy to block that the search would never start one, so it is
        // given only the moves with the highest line weights.
        if (position.rules().win_length() > 6) cells = highest_weighted_moves(position, cells);
    }
    CellList moves = cells.list();
    const std::uint64_t salt = random.next();
    std::ranges::stable_sort(moves, {}, [&](Cell move) {
        return std::pair(position.move_priority(move), Random(salt + move).next());
    });
    std::ranges::reverse(moves);
    return moves;
}

}  // namespace tictactoe::ai::classic
