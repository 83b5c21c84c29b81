#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tictactoe/player.hpp"
#include "tictactoe/rules.hpp"
#include "tictactoe/square.hpp"

namespace tictactoe {

/// What came of a move. Anything but Ok changed nothing.
enum class MoveResult : std::uint8_t { Ok, OffBoard, Taken, GameOver };

/// Marks on a grid. A Board knows nothing of turns, so it can hold what no game would reach.
class Board {
public:
    Board() : Board(Rules{}) {}
    explicit Board(Rules rules);

    const Rules& rules() const { return rules_; }

    /// The mark on a square; nothing when the square is empty or off the board.
    std::optional<Player> at(Square square) const;
    /// Who has a winning run. If both do, the one whose run starts first in reading order.
    std::optional<Player> winner() const;
    /// Every square of every winning run, once each, in reading order.
    std::vector<Square> winning_squares() const;
    bool full() const;

    /// Never gives GameOver: ending a game is Game's job.
    [[nodiscard]] MoveResult place(Square square, Player player);
    void reset();

    friend bool operator==(const Board&, const Board&) = default;

private:
    Rules rules_;
    std::vector<std::optional<Player>> marks_;
};

}  // namespace tictactoe
