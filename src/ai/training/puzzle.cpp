#include "ai/training/puzzle.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "ai/training/forced_win.hpp"

namespace tictactoe::ai {
namespace {

constexpr std::size_t most_winning_moves = 2;

/// Returns whether a medium player finds the win clearly more often than a guess would.
bool is_obvious(int length, Engine& engine, const AnyGame& game, Budget& budget) {
    constexpr std::size_t tries = 24;
    const std::size_t allowed = 2 + tries / game.legal_moves().size();
    std::vector<Square> right;
    std::vector<Square> wrong;
    for (std::uint64_t seed = 0; seed < tries && right.size() <= allowed; ++seed) {
        const Square move = charged_move(levels::medium, Random(seed), engine, game, budget);
        if (std::ranges::count(wrong, move) > 0) continue;
        const bool wins = std::ranges::count(right, move) > 0 ||
                          move_wins_within(length, move, engine, game, budget);
        (wins ? right : wrong).push_back(move);
    }
    return right.size() > allowed;
}

/// Returns the square's number after one of the eight symmetries of a square grid.
int number_under(unsigned symmetry, Square square, Grid grid) {
    if ((symmetry & 1U) != 0) square.col = grid.cols - 1 - square.col;
    if ((symmetry & 2U) != 0) square.row = grid.rows - 1 - square.row;
    if ((symmetry & 4U) != 0 && grid.cols == grid.rows) std::swap(square.col, square.row);
    return square.row * grid.cols + square.col;
}

}  // namespace

bool is_puzzle(int length, Engine& engine, const AnyGame& game, Budget& budget) {
    assert(length >= shortest_puzzle && game.turn() == Player::X);
    if (engine.wins_within(length - 1, Player::X, game, budget) ||
        !engine.wins_within(length, Player::X, game, budget))
        return false;
    // If X has to block, there is no choice to make.
    if (!engine.tactics(game).threats.empty()) return false;
    if (length > shortest_puzzle && is_obvious(length, engine, game, budget)) return false;
    const std::size_t answers =
        winning_moves(length, most_winning_moves + 1, engine, game, budget).size();
    return answers <= most_winning_moves && 2 * answers < game.legal_moves().size();
}

Square charged_move(Level level, Random random, Engine& engine, const AnyGame& game,
                    Budget& budget) {
    // Near the end of a game on a small board, even a weak level has the whole game tree searched.
    const int work =
        engine.is_instant(game) ? 50'000 : 600 + 10 * game.grid().cols * game.grid().rows;
    budget.spend(static_cast<std::size_t>(work));
    return engine.choose_move(game, level, random, budget);
}

SymmetricKey symmetric_key(const AnyGame& game) {
    // The last six moves are the whole position in the vanishing game, where their order matters.
    // On a large board they tell positions apart well enough.
    const std::size_t first = game.moves().size() - std::min<std::size_t>(game.moves().size(), 6);
    std::array<SymmetricKey, 8> images;
    for (unsigned symmetry = 0; symmetry < images.size(); ++symmetry) {
        SymmetricKey& image = images.at(symmetry);
        for (std::size_t index = first; index < game.moves().size(); ++index)
            image.push_back(2 * number_under(symmetry, game.moves()[index], game.grid()) +
                            (game.mover(index) == Player::X ? 0 : 1));
        if (game.variant().is_ordinary()) std::ranges::sort(image);
    }
    return std::ranges::min(images);
}

}  // namespace tictactoe::ai
