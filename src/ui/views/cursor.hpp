#pragma once

#include "session/match/notation.hpp"
#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

/// The selected square, and how keys move it in each game.
class Cursor {
public:
    explicit Cursor(const AnyGame& game) { restart(game); }

    Square square() const { return square_; }
    /// In Ultimate, the small board that a first digit has picked.
    std::optional<std::size_t> picked_board() const { return picked_board_; }

    void select(Square square);
    void restart(const AnyGame& game);
    /// After any change, it must be on the board, and in Ultimate on a legal square.
    void follow(const AnyGame& game);
    /// Gives the square if the gesture places a mark there.
    std::optional<Square> handle(Gesture gesture, const AnyGame& game, Digits digits);

private:
    std::optional<Square> take_digit(Square named, const AnyGame& game);
    void settle_near(Square wanted, const AnyGame& game);

    Square square_;
    std::optional<std::size_t> picked_board_;
};

}  // namespace tictactoe::ui
