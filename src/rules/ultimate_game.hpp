#pragma once

#include "rules/any_game.hpp"
#include "rules/per_player.hpp"
#include "rules/three_by_three.hpp"

// Nine small boards in a grid. The place of a move in its small board is the place of the board
// that the opponent must play in. Boards and places count from 0 to 8, in reading order.
namespace tictactoe::ultimate {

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

struct SmallBoard {
    PerPlayer<Nine> marks;

    std::optional<Player> winner() const;
    bool closed() const { return winner() || (marks.x | marks.o) == all_nine; }
};

SmallBoard small_board(const AnyGame& game, std::size_t board);
Nine boards_won(const AnyGame& game, Player player);
/// Where the player to move must play. Nothing if any open board will do.
std::optional<std::size_t> board_in_play(const AnyGame& game);
/// "d4-f6".
std::string board_name(std::size_t board);

}  // namespace tictactoe::ultimate
