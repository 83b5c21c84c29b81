#include "engine/classic/moves.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace tictactoe::engine::classic {
namespace {

/// A symmetry is a set of these. Only a square board has the last.
constexpr unsigned flip_cols = 1;
constexpr unsigned flip_rows = 2;
constexpr unsigned transpose = 4;

Cell mirrored(const Position& position, Cell cell, unsigned symmetry) {
    Square square = position.square(cell);
    if ((symmetry & flip_cols) != 0) square.col = position.rules().cols() - 1 - square.col;
    if ((symmetry & flip_rows) != 0) square.row = position.rules().rows() - 1 - square.row;
    if ((symmetry & transpose) != 0) std::swap(square.col, square.row);
    return position.cell(square);
}

bool has_symmetry(const Position& position, unsigned symmetry) {
    for (Cell cell = 0; cell < position.size(); ++cell)
        if (!position.empty(cell) &&
            position.at(cell) != position.at(mirrored(position, cell, symmetry)))
            return false;
    return true;
}

}  // namespace

CellList cells_near_marks(const Position& position, int reach) {
    std::vector<Square> marks;
    for (Cell cell = 0; cell < position.size(); ++cell)
        if (!position.empty(cell)) marks.push_back(position.square(cell));
    if (marks.empty()) marks.push_back({position.rules().cols() / 2, position.rules().rows() / 2});
    CellList cells = position.empty_cells();
    std::erase_if(cells, [&](Cell cell) {
        const Square square = position.square(cell);
        return std::ranges::none_of(marks, [&](Square mark) {
            return std::abs(mark.col - square.col) <= reach &&
                   std::abs(mark.row - square.row) <= reach;
        });
    });
    return cells;
}

CellList without_mirror_images(const Position& position, CellList moves) {
    const bool is_square = position.rules().cols() == position.rules().rows();
    const unsigned last = flip_cols | flip_rows | (is_square ? transpose : 0);
    for (unsigned symmetry = 1; symmetry <= last; ++symmetry)
        if (has_symmetry(position, symmetry))
            std::erase_if(moves,
                          [&](Cell move) { return mirrored(position, move, symmetry) < move; });
    return moves;
}

Defence find_defence(const Position& position) {
    assert(!position.has_threat(position.turn()));
    const Player attacker = opponent(position.turn());
    if (const CellList threats = position.threats(attacker); !threats.empty())
        return {.forced = true, .replies = threats.size() == 1 ? threats : CellList{}};
    const CellList forks = position.forks(attacker);
    if (forks.empty()) return {.forced = false};

    // A fork is spoilt on its own square, or on one of its threats when it has only two.
    CellList replies = position.threats_from(attacker, forks.front());
    replies.push_back(forks.front());
    for (const Cell fork : forks) {
        const CellList threats = position.threats_from(attacker, fork);
        std::erase_if(replies, [&](Cell reply) {
            return reply != fork && (threats.size() > 2 || std::ranges::count(threats, reply) == 0);
        });
    }
    // Any other move lets the fork be played, unless it makes a threat that must be met first.
    for (const Cell threatening : position.cells_in(position.turn(), 2))
        if (std::ranges::count(replies, threatening) == 0) replies.push_back(threatening);
    return {.forced = true, .replies = std::move(replies)};
}

CellList sensible_moves(const Position& position) {
    if (const CellList wins = position.threats(position.turn()); !wins.empty())
        return {wins.front()};
    const Defence defence = find_defence(position);
    if (defence.forced) return by_weight(position, defence.replies);
    // A mark in no live line is a pass, and an extra mark never harms, so any move is as good.
    CellList moves = by_weight(position, without_mirror_images(position, position.empty_cells()));
    while (moves.size() > 1 && position.weight(moves.back()) == 0) moves.pop_back();
    return moves;
}

}  // namespace tictactoe::engine::classic
