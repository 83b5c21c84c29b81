#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "tictactoe/game.hpp"

namespace tictactoe {

/// This game is played on 3x3, and a player's fourth mark removes their oldest in the same move.
/// The members that it shares with Game mean the same as they do there.
class VanishingGame {
public:
    static constexpr std::size_t marks_kept = 3;
    /// A game that nobody has won after this many moves is a draw.
    static constexpr std::size_t move_limit = 100;

    explicit VanishingGame(Player opener = Player::X) : opener_(opener) {}

    const Board& board() const { return board_; }
    Player opener() const { return opener_; }
    Player turn() const;
    GameState state() const { return state_; }
    const std::vector<Square>& moves() const { return moves_; }
    std::vector<Square> legal_moves() const;
    /// Returns the player's marks in the order in which they will vanish.
    std::vector<Square> marks_of(Player player) const;
    /// Returns the square of the mark that the player's next move will remove, if there is one.
    std::optional<Square> next_to_vanish(Player player) const;
    /// Returns whether the mark on this square is the next of either player's to vanish.
    bool vanishes_next(Square square) const;

    MoveResult check(Square square) const;
    [[nodiscard]] MoveResult play(Square square);
    bool undo();
    void reset() { *this = VanishingGame(opener_); }

    friend bool operator==(const VanishingGame&, const VanishingGame&) = default;

private:
    Board board_;
    Player opener_;
    GameState state_ = GameState::Playing;
    std::vector<Square> moves_;
};

}  // namespace tictactoe
