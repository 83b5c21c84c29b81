#pragma once

#include <cstdint>
#include <vector>

#include "tictactoe/board.hpp"

namespace tictactoe {

enum class GameState : std::uint8_t { Playing, XWon, OWon, Draw };

/// One game: a board reached by legal moves, made in turn from the opener on.
class Game {
public:
    Game() = default;
    explicit Game(Rules rules, Player opener = Player::X) : board_(rules), opener_(opener) {}

    const Board& board() const { return board_; }
    Player opener() const { return opener_; }
    /// Who moves next; once the game is over, who would have.
    Player turn() const;
    GameState state() const { return state_; }
    /// The moves so far, oldest first.
    const std::vector<Square>& moves() const { return moves_; }
    /// In reading order; none once the game is over.
    std::vector<Square> legal_moves() const;

    /// Marks the square for the player whose turn it is.
    [[nodiscard]] MoveResult play(Square square);
    /// Takes back the last move; false when there is none.
    bool undo();
    /// Clears the board. The rules and the opener stay.
    void reset();

    friend bool operator==(const Game&, const Game&) = default;

private:
    Board board_;
    Player opener_ = Player::X;
    GameState state_ = GameState::Playing;
    std::vector<Square> moves_;
};

}  // namespace tictactoe
