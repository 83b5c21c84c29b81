#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tictactoe/board.hpp"

namespace tictactoe {

enum class GameState : std::uint8_t { Playing, XWon, OWon, Draw };

/// A Game is one game of tic-tac-toe. It owns a Board, and adds the turns and the result.
class Game {
public:
    Game() = default;
    explicit Game(Rules rules, Player opener = Player::X) : board_(rules), opener_(opener) {}

    const Board& board() const { return board_; }
    Player opener() const { return opener_; }
    /// Returns who moves next. Once the game is over, it returns who would have moved next.
    Player turn() const;
    GameState state() const { return state_; }
    bool over() const { return state_ != GameState::Playing; }
    /// Returns the winner, or nothing if the game is drawn or still being played.
    std::optional<Player> winner() const;
    /// Returns the moves so far, oldest first.
    const std::vector<Square>& moves() const { return moves_; }
    /// Returns the legal moves in reading order. There are none once the game is over.
    std::vector<Square> legal_moves() const;

    /// Returns what play() would return, without making the move.
    MoveResult check(Square square) const;
    /// Marks the square for the player whose turn it is.
    [[nodiscard]] MoveResult play(Square square);
    /// Takes back the last move. Returns false if there is none.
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
