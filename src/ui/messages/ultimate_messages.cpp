#include "ui/messages/ultimate_messages.hpp"

#include <algorithm>

#include "ui/messages/game_messages.hpp"

namespace tictactoe::messages {
namespace {

std::string which_board(std::size_t board, Naming naming) {
    return which_boards(bit_for(board), naming);
}

/// Returns the squares with which the player would win this small board.
std::vector<Square> squares_that_take(std::size_t board, Player player, const AnyGame& game) {
    if (game.as<UltimateGame>().is_closed(board)) return {};
    const Nine marks = marks_of(game.as<UltimateGame>().small_board(board), player);
    std::vector<Square> squares;
    for (std::size_t place = 0; place < 9; ++place)
        if (!game.at(ultimate::square_in(board, place)) && has_line(marks | bit_for(place)))
            squares.push_back(ultimate::square_in(board, place));
    return squares;
}

class UltimateMessages final : public GameMessages {
    std::string idea() const override { return "Nine small boards. Your move picks the next one."; }

    LevelDescriptions level_descriptions(const Rules& /*rules*/) const override {
        return {"Takes a board when it can, and otherwise plays anywhere.",
                "Has a rough idea of good squares, but no plan.",
                "Notices where it sends you, but often misjudges.",
                "Looks three moves ahead, with rough judgement.",
                "Looks three moves ahead, with fair judgement.",
                "Looks four moves ahead, and knows which boards matter.",
                "Looks six moves ahead, and seldom misjudges.",
                "Gives up a board to win a better one.",
                "Plans far ahead, like a strong club player.",
                "Plays as well as it can."};
    }

    std::string how_to_play(const Rules& /*rules*/) const override {
        return "Win three small boards in a row. The square that you mark in its small board sends "
               "your opponent to the small board in the same place. A board that is won or full is "
               "closed, and a player who is sent there gets a free move in any open one. A full "
               "board that nobody won counts for nobody. With no move left, the game is a draw.";
    }

    std::string winning_run(const Rules& /*rules*/) const override {
        return "three boards in a row";
    }

    /// The squares of one small board share its name, as in "square 1 or 3 of the centre board".
    std::string squares_on_screen(const std::vector<Square>& squares, std::string_view conjunction,
                                  Grid /*grid*/, Digits digits) const override {
        std::vector<std::string> parts;
        for (std::size_t board = 0; board < 9; ++board) {
            std::vector<std::string> numbers;
            for (const Square square : squares)
                if (ultimate::board_of(square) == board)
                    numbers.push_back(digit_for_place(ultimate::place_in_board(square), digits));
            if (!numbers.empty())
                parts.push_back("square " + listed(numbers, conjunction) + " of " +
                                which_board(board, screen_naming));
        }
        return listed(parts, conjunction);
    }

    std::string marked_square(Square square, Grid /*grid*/, Digits digits) const override {
        return "square " + digit_for_place(ultimate::place_in_board(square), digits);
    }

    std::string digit_keys() const override {
        return "a square of the board in play; given a choice, first the board";
    }

    std::string typed_digits(Grid /*grid*/, Digits /*digits*/) const override {
        return ", a digit for a square of the board in play, or two digits for a board and a "
               "square, like 5-3";
    }

    std::string side_effect(const AnyGame& game, Naming naming) const override {
        const std::size_t board = ultimate::board_of(game.moves().back());
        const auto& boards = game.as<UltimateGame>();
        if (!boards.is_closed(board)) return "";
        if (boards.winner_of_board(board)) return "That takes " + which_board(board, naming) + ".";
        return "That fills " + which_board(board, naming) + ", which counts for nobody.";
    }

    std::string where_to_play(const AnyGame& game, Naming naming) const override {
        const auto board = game.as<UltimateGame>().board_in_play();
        // On the screen, this is shown only to the player who is to move.
        const std::string mover = naming.on_screen ? "You" : to_string(game.turn());
        if (!board) return mover + " may play in any open board.";
        return mover + " must play in " + which_board(*board, naming) + ".";
    }

    std::vector<std::string> notes_on(const AnyGame& game, Square cursor) const override {
        const std::string now = where_to_play(game, screen_naming);
        if (!game.is_legal(cursor)) return {now};
        const AnyGame next = game.after(cursor);
        if (next.over()) return {now};
        const auto board = next.as<UltimateGame>().board_in_play();
        if (!board) return {now, "This square lets your opponent play anywhere."};
        return {now,
                "This square sends your opponent to " + which_board(*board, screen_naming) + "."};
    }

    std::string refused_move(const AnyGame& game, Square move, Naming naming) const override {
        const bool out_of_play = naming.on_screen && game.grid().contains(move) &&
                                 game.check(move) == MoveResult::OffBoard;
        if (out_of_play && game.as<UltimateGame>().board_in_play())
            return "The last move decides the board. " + where_to_play(game, naming);
        if (out_of_play) return "That board is closed. Play in an open one.";
        return GameMessages::refused_move(game, move, naming);
    }

    std::string winning_line(const AnyGame& game) const override {
        const std::vector<Square> line = game.as<UltimateGame>().results().winning_squares();
        std::vector<std::string> names;
        for (std::size_t board = 0; board < 9; ++board)
            if (std::ranges::count(line, square_at(board)) > 0)
                names.push_back(ultimate::board_name(board));
        return strings::join(names, " ");
    }

    std::string board_in_words(const AnyGame& game) const override {
        if (game.moves().empty()) return "Every board is empty.";
        std::vector<std::string> lines;
        for (std::size_t board = 0; board < 9; ++board)
            if (game.as<UltimateGame>().small_board(board) != Board{})
                lines.push_back(small_board_in_words(game.as<UltimateGame>(), board));
        if (lines.size() < 9) lines.emplace_back("The other boards are empty.");
        return strings::join(lines, "\n");
    }

    std::string part_in_play(const AnyGame& game) const override {
        const auto& boards = game.as<UltimateGame>();
        if (const auto board = boards.board_in_play()) return small_board_in_words(boards, *board);
        std::vector<std::string> open;
        for (std::size_t board = 0; board < 9; ++board)
            if (!boards.is_closed(board)) open.push_back(ultimate::board_name(board));
        return open.size() == 9 ? "" : "The open boards are " + listed(open, "and") + ".";
    }

    std::string part_around(const AnyGame& game, Square square) const override {
        return small_board_in_words(game.as<UltimateGame>(), ultimate::board_of(square));
    }

    std::vector<std::string> threats_to_parts(const AnyGame& game, Player player) const override {
        const Nine won = marks_of(game.as<UltimateGame>().results(), player);
        std::vector<std::string> sentences;
        for (std::size_t board = 0; board < 9; ++board)
            if (const auto squares = squares_that_take(board, player, game); !squares.empty())
                sentences.push_back(to_string(player) + " can take " + ultimate::board_name(board) +
                                    " at " + where(squares, "or", game.variant(), line_naming) +
                                    (has_line(won | bit_for(board)) ? ", and win the game." : "."));
        return sentences;
    }
};

}  // namespace

std::string digit_for_place(std::size_t place, Digits digits) {
    return std::to_string(digit_for_square(square_at(place), digits));
}

std::string which_boards(Nine boards, Naming naming) {
    std::vector<std::size_t> places;
    std::vector<std::string> names;
    for (std::size_t board = 0; board < 9; ++board) {
        if ((boards & bit_for(board)) == 0) continue;
        places.push_back(board);
        names.push_back(naming.on_screen ? place_name(square_at(board))
                                         : ultimate::board_name(board));
    }
    if (!naming.on_screen) return listed(names, "and");
    if (!has_line(boards))
        return "the " + listed(names, "and") + (names.size() > 1 ? " boards" : " board");
    const Square first = square_at(places.front());
    const Square last = square_at(places.back());
    const auto pick = [](int index, const char* low, const char* high) {
        return std::string(std::array{low, "middle", high}.at(static_cast<std::size_t>(index)));
    };
    if (first.row == last.row)
        return "the three boards of the " + pick(first.row, "top", "bottom") + " row";
    if (first.col == last.col)
        return "the three boards of the " + pick(first.col, "left", "right") + " column";
    return "the three boards on the diagonal from the " + names.front();
}

bool has_free_move(const AnyGame& game) {
    return game.kind() == GameKind::Ultimate && game.as<UltimateGame>().has_free_move();
}

std::string small_board_in_words(const UltimateGame& game, std::size_t board) {
    const std::string lead = "Board " + ultimate::board_name(board) + ": ";
    if (const auto winner = game.winner_of_board(board))
        return lead + "won by " + to_string(*winner) + '.';
    if (game.is_closed(board)) return lead + "full.";
    std::vector<std::string> parts;
    for (const Player player : both_players) {
        std::vector<Square> squares;
        for (std::size_t place = 0; place < 9; ++place)
            if (game.at(ultimate::square_in(board, place)) == player)
                squares.push_back(ultimate::square_in(board, place));
        if (!squares.empty()) parts.push_back(to_string(player) + " on " + to_string(squares));
    }
    return lead + (parts.empty() ? "empty" : strings::join(parts, ", ")) + '.';
}

const GameMessages& ultimate_messages() {
    static const UltimateMessages instance;
    return instance;
}

}  // namespace tictactoe::messages
