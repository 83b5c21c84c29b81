#pragma once

#include <vector>

#include "rules/grid.hpp"
#include "tictactoe/game.hpp"

// These helpers are shared by the three games.
namespace tictactoe {

/// Returns who makes the move with this index, counted from 0.
constexpr Player mover_at(std::size_t index, Player opener) {
    return index % 2 == 0 ? opener : opponent(opener);
}

constexpr GameState won_by(Player player) {
    return player == Player::X ? GameState::XWon : GameState::OWon;
}

constexpr std::optional<Player> winner_of(GameState state) {
    if (state == GameState::XWon) return Player::X;
    if (state == GameState::OWon) return Player::O;
    return std::nullopt;
}

/// Returns the squares of the grid on which the game allows a move, in reading order.
template <class GameType>
std::vector<Square> legal_squares(const GameType& game, Grid grid) {
    std::vector<Square> squares = grid.squares();
    std::erase_if(squares, [&](Square square) { return game.check(square) != MoveResult::Ok; });
    return squares;
}

/// Takes back the last move by playing the others again. Returns false if there is none.
template <class GameType>
bool undo_by_replaying(GameType& game) {
    std::vector<Square> moves = game.moves();
    if (moves.empty()) return false;
    moves.pop_back();
    game.reset();
    for (const Square move : moves) static_cast<void>(game.play(move));
    return true;
}

}  // namespace tictactoe
