#pragma once

#include <algorithm>
#include <bit>

#include "ai/random.hpp"
#include "rules/any_game.hpp"

namespace tictactoe::ai::ultimate {

/// A Move is nine times the index of the small board, plus the index of the place within it.
using Move = std::uint8_t;

constexpr Square square_of(Move move) {
    return tictactoe::ultimate::square_in(move / 9, move % 9);
}

constexpr Move move_to(Square square) {
    return static_cast<Move>(9 * tictactoe::ultimate::board_of(square) +
                             tictactoe::ultimate::place_in_board(square));
}

/// This table maps each set of places to the places that would complete a line with it.
inline constexpr auto completing_places = [] {
    std::array<Nine, all_nine + 1> table{};
    for (std::size_t set = 0; set < table.size(); ++set)
        for (std::size_t place = 0; place < 9; ++place)
            if (has_line(static_cast<Nine>(set | bit_for(place)))) table.at(set) |= bit_for(place);
    return table;
}();

/// Returns the number of places in a set. It uses a table, because std::popcount is a slow library
/// call unless the program is built for a particular processor.
inline int size_of(Nine set) {
    static constexpr auto sizes = [] {
        std::array<std::uint8_t, all_nine + 1> table{};
        for (std::size_t index = 0; index < table.size(); ++index)
            table.at(index) = static_cast<std::uint8_t>(std::popcount(index));
        return table;
    }();
    return sizes[set];
}

/// Returns the lowest place in a set that is not empty.
inline std::size_t first_in(unsigned set) {
    return static_cast<std::size_t>(std::countr_zero(set));
}

struct MoveList {
    std::array<Move, 81> moves;
    std::size_t size = 0;

    const Move* begin() const { return moves.data(); }
    const Move* end() const { return moves.data() + size; }
};

/// Bitboards holds an Ultimate position in so few bytes that the search copies it for each move
/// instead of undoing moves. Side 0 is the player who opened the game.
struct Bitboards {
    static constexpr std::uint8_t any_board = 9;
    static constexpr int out_of_reach = 100;

    std::array<std::array<Nine, 9>, 2> marks{};
    std::array<Nine, 2> won{};
    Nine closed = 0;
    std::uint8_t in_play = any_board;
    std::uint8_t turn = 0;

    static Bitboards of(const AnyGame& game) {
        Bitboards position;
        for (const Square square : game.moves()) position = position.after(move_to(square));
        return position;
    }

    std::size_t other() const { return 1U - turn; }
    /// Returns whether the player to move has lost.
    bool lost() const { return has_line(won[other()]); }
    /// Returns whether some line of small boards contains only boards that are open or won by this
    /// side.
    bool can_still_win(std::size_t side) const {
        return has_line(all_nine & (won[side] | ~closed));
    }
    bool takes_board(Move move) const {
        return has_line(marks[turn][move / 9] | bit_for(move % 9));
    }
    bool wins_game(Move move) const {
        return takes_board(move) && has_line(won[turn] | bit_for(move / 9));
    }
    Nine empty_places(std::size_t board) const {
        return (closed & bit_for(board)) != 0 ? 0 : all_nine & ~(marks[0][board] | marks[1][board]);
    }

    Nine allowed_boards() const {
        return in_play == any_board ? all_nine & ~closed : bit_for(in_play);
    }

    /// Returns how many more marks the side needs to win this board, if the opponent does nothing.
    int marks_to_win_board(std::size_t side, std::size_t board) const {
        int fewest = out_of_reach;
        for (const Nine line : lines_of_three)
            if ((line & marks[1 - side][board]) == 0)
                fewest = std::min(fewest, 3 - size_of(line & marks[side][board]));
        return fewest;
    }

    /// Returns the open boards that would complete a line of boards for this side.
    Nine deciding_boards(std::size_t side) const {
        return completing_places[won[side]] & (all_nine ^ closed);
    }

    /// Returns the boards in which one mark would win the game for this side.
    Nine winning_boards(std::size_t side) const {
        Nine boards = 0;
        for (unsigned rest = deciding_boards(side); rest != 0; rest &= rest - 1) {
            const auto board = first_in(rest);
            if ((completing_places[marks[side][board]] & empty_places(board)) != 0)
                boards |= bit_for(board);
        }
        return boards;
    }

    bool wins_at_once() const { return (winning_boards(turn) & allowed_boards()) != 0; }

    int playable_squares() const {
        int count = 0;
        for (std::size_t board = 0; board < 9; ++board) count += size_of(empty_places(board));
        return count;
    }

    MoveList legal_moves() const {
        MoveList list;
        const std::size_t first = in_play == any_board ? 0 : in_play;
        const std::size_t last = in_play == any_board ? 8 : in_play;
        for (std::size_t board = first; board <= last; ++board)
            for (unsigned rest = empty_places(board); rest != 0; rest &= rest - 1)
                list.moves[list.size++] = static_cast<Move>(9 * board + first_in(rest));
        return list;
    }

    Bitboards after(Move move) const {
        const std::size_t board = move / 9;
        const std::size_t place = move % 9;
        Bitboards next = *this;
        Nine& own = next.marks[turn][board];
        own |= bit_for(place);
        if (has_line(own)) {
            // Only the winner of a small board matters, so all won boards are stored alike. That
            // lets more positions share an entry in the transposition table.
            own = all_nine;
            next.marks[other()][board] = 0;
            next.won[turn] |= bit_for(board);
        }
        if ((own | marks[other()][board]) == all_nine) next.closed |= bit_for(board);
        next.in_play =
            (next.closed & bit_for(place)) != 0 ? any_board : static_cast<std::uint8_t>(place);
        next.turn = static_cast<std::uint8_t>(other());
        return next;
    }

    std::uint64_t hash() const {
        std::uint64_t hash = 2U * in_play + turn;
        for (std::size_t row = 0; row < 9; row += 3) {
            std::uint64_t word = 0;
            for (std::size_t board = row; board < row + 3; ++board)
                word = word << 18U | std::uint64_t{marks[0][board]} << 9U | marks[1][board];
            hash = Random(hash ^ word << 8U).next();
        }
        return hash;
    }
};

}  // namespace tictactoe::ai::ultimate
