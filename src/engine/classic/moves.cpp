#include "engine/classic/moves.hpp"

#include <algorithm>

namespace tictactoe::engine::classic {
namespace {

/// Bit 0 flips left and right, bit 1 top and bottom, and bit 2 swaps rows with columns.
Cell mirrored(const Position& position, Cell cell, unsigned symmetry) {
    Square square = position.square(cell);
    if ((symmetry & 1U) != 0) square.col = position.rules().cols() - 1 - square.col;
    if ((symmetry & 2U) != 0) square.row = position.rules().rows() - 1 - square.row;
    if ((symmetry & 4U) != 0) std::swap(square.col, square.row);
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

Cells without_mirror_images(const Position& position, Cells moves) {
    const unsigned symmetries = position.rules().cols() == position.rules().rows() ? 8 : 4;
    for (unsigned symmetry = 1; symmetry < symmetries; ++symmetry)
        if (has_symmetry(position, symmetry))
            std::erase_if(moves,
                          [&](Cell move) { return mirrored(position, move, symmetry) < move; });
    return moves;
}

std::optional<Cells> forced_replies(const Position& position) {
    const Player attacker = opponent(position.turn());
    if (const Cells threats = position.threats(attacker); !threats.empty())
        return threats.size() == 1 ? threats : Cells{};
    const Cells forks = position.forks(attacker);
    if (forks.empty()) return std::nullopt;

    // A fork is spoilt on its own square, or on one of its threats when it has only two.
    Cells replies = position.threats_from(attacker, forks.front());
    replies.push_back(forks.front());
    for (const Cell fork : forks) {
        const Cells threats = position.threats_from(attacker, fork);
        std::erase_if(replies, [&](Cell reply) {
            return reply != fork && (threats.size() > 2 || std::ranges::count(threats, reply) == 0);
        });
    }
    // Any other move lets the fork be played, unless it makes a threat that must be met first.
    for (const Cell threatening : position.cells_in(position.turn(), 2))
        if (std::ranges::count(replies, threatening) == 0) replies.push_back(threatening);
    return replies;
}

Cells sensible_moves(const Position& position) {
    if (const Cells wins = position.threats(position.turn()); !wins.empty()) return {wins.front()};
    if (const auto replies = forced_replies(position)) return by_weight(position, *replies);
    // A mark in no live line is a pass, and a mark of one's own never does harm, so any other move
    // is as good.
    Cells moves = by_weight(position, without_mirror_images(position, position.empty_cells()));
    while (moves.size() > 1 && position.weight(moves.back()) == 0) moves.pop_back();
    return moves;
}

}  // namespace tictactoe::engine::classic
