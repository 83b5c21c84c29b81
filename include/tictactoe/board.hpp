#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tictactoe/player.hpp"
#include "tictactoe/rules.hpp"
#include "tictactoe/square.hpp"

namespace tictactoe {

/// A move returns one of these. Any result other than Ok means that nothing changed.
enum class MoveResult : std::uint8_t { Ok, OffBoard, Taken, GameOver };

/// A Board holds the marks. It knows nothing of turns, so it can hold a position that no game would
/// reach.
class Board {
public:
    Board() : Board(Rules{}) {}
    explicit Board(Rules rules);

    const Rules& rules() const { return rules_; }

    /// Returns the mark on a square, or nothing if the square is empty or off the board.
    std::optional<Player> at(Square square) const;
    /// Returns who has a winning run. If both players do, it returns the one whose run starts first
    /// in reading order.
    std::optional<Player> winner() const;
    /// Returns every square of every winning run, once each, in reading order.
    std::vector<Square> winning_squares() const;
    bool full() const;

    /// Puts the mark on the square. It never returns GameOver, because only a Game can end.
    [[nodiscard]] MoveResult place(Square square, Player player);
    void reset();

    friend bool operator==(const Board&, const Board&) = default;

private:
    Rules rules_;
    std::vector<std::optional<Player>> marks_;
};

}  // namespace tictactoe
