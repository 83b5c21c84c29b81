#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "rules/grid.hpp"
#include "rules/three_by_three.hpp"
#include "tictactoe/game.hpp"

namespace tictactoe {

// A move in Ultimate is a square of the whole 9x9 grid. These functions convert between such a
// square and a place in a small board. Boards and places count from 0 to 8, in reading order.
namespace ultimate {

constexpr std::size_t board_of(Square square) {
    return place_of({square.col / 3, square.row / 3});
}

constexpr std::size_t place_in_board(Square square) {
    return place_of({square.col % 3, square.row % 3});
}

constexpr Square square_in(std::size_t board, std::size_t place) {
    return {3 * square_at(board).col + square_at(place).col,
            3 * square_at(board).row + square_at(place).row};
}

/// Returns the small board's first and last squares, such as "d4-f6".
std::string board_name(std::size_t board);

}  // namespace ultimate

/// Ultimate is played on nine small boards, and three won boards in a row win. The place of a move
/// in its small board chooses the board that the opponent must play in. The members that it shares
/// with Game mean the same as they do there.
class UltimateGame {
public:
    static constexpr Grid grid{9, 9};

    explicit UltimateGame(Player opener = Player::X) : opener_(opener) {}

    const Board& small_board(std::size_t board) const { return small_boards_.at(board); }
    /// Returns a 3x3 board on which each small board that has been won has its winner's mark.
    const Board& results() const { return results_; }
    std::optional<Player> winner_of_board(std::size_t board) const;
    /// Returns whether the small board is won or full, so that nobody may play in it.
    bool is_closed(std::size_t board) const;
    /// Returns the board that the next move must be in, or nothing if any open board is allowed.
    std::optional<std::size_t> board_in_play() const;
    /// Returns whether the player to move has a choice of boards.
    bool has_free_move() const;
    std::optional<Player> at(Square square) const;

    Player opener() const { return opener_; }
    Player turn() const;
    GameState state() const { return state_; }
    const std::vector<Square>& moves() const { return moves_; }
    std::vector<Square> legal_moves() const;

    /// A square counts as OffBoard unless its small board is one that the player may play in.
    MoveResult check(Square square) const;
    [[nodiscard]] MoveResult play(Square square);
    bool undo();
    void reset() { *this = UltimateGame(opener_); }

    friend bool operator==(const UltimateGame&, const UltimateGame&) = default;

private:
    int open_board_count() const;

    std::array<Board, 9> small_boards_;
    Board results_;
    Player opener_;
    GameState state_ = GameState::Playing;
    std::vector<Square> moves_;
};

}  // namespace tictactoe
