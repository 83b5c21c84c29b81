#include "wording/games.hpp"

#include "games/ultimate.hpp"
#include "games/vanishing.hpp"
#include "match/notation.hpp"

namespace tictactoe::wording {
namespace {

std::string board_in(std::size_t board, Voice voice) {
    return voice == Voice::Line ? ultimate::board_name(board)
                                : where(square_at(board), Rules{}, voice) + " board";
}

std::string how_to_play(const Variant& variant) {
    switch (variant.kind) {
        case GameKind::Vanishing:
            return "Three in a row wins, but each player keeps only three marks: placing a fourth "
                   "removes that player's oldest, which is shown faded or in lower case. It still "
                   "blocks its square for that move, and does not count towards a line. After 100 "
                   "moves the game is a draw.";
        case GameKind::Ultimate:
            return "Win three small boards in a row. The square that you mark in its small board "
                   "sends your opponent to the small board in the same place. A board that is won "
                   "or full is closed, and a player who is sent there may play in any open one. A "
                   "full board that nobody won counts for nobody. With no move left, the game is a "
                   "draw.";
        case GameKind::Classic: break;
    }
    return "X and O take turns to mark an empty square. The first with " + winning_run(variant) +
           ", across, down or diagonally, wins. A full board without that is a draw.";
}

}  // namespace

std::string describe(const Variant& variant) {
    if (fixed_rules(variant.kind)) return strings::capitalised(to_string(variant.kind));
    return size_name(variant.rules) + ", " + winning_run(variant);
}

std::string winning_run(const Variant& variant) {
    if (variant.kind == GameKind::Ultimate) return "three boards in a row";
    return in_words(variant.rules.win_length()) + " in a row";
}

std::string way_to_win(GameKind kind) {
    // One threat can always be blocked, so in the classic game every forced win comes to a fork.
    return kind == GameKind::Classic ? "set up two threats at once" : "force a win";
}

std::string idea_of(GameKind kind) {
    switch (kind) {
        case GameKind::Vanishing: return "Three marks each. A fourth removes the oldest.";
        case GameKind::Ultimate: return "Nine small boards. Your move picks the next one.";
        case GameKind::Classic: break;
    }
    return "The first with a line of marks wins.";
}

std::string explain(const Variant& variant, Terminals terminals) {
    if (terminals == Terminals::One) return how_to_play(variant);
    return how_to_play(variant) +
           " Undo, reset and a new match take both players: one proposes, and the other agrees by "
           "asking for the same.";
}

std::vector<std::string> illustration(GameKind kind) {
    // clang-format off
    switch (kind) {
        case GameKind::Vanishing:
            return {"x O .  X plays, and  . O .",
                    "O X .  its oldest    O X X",
                    "X . O  mark goes:    X . O"};
        case GameKind::Ultimate:
            return {". . . | . . . | ? ? ?",
                    ". . . | . . . | ? ? ?  O plays",
                    ". . . | . . . | ? ? ?  top right",
                    "------+-------+------",
                    ". . . | . . X | . . .  X marks",
                    ". . . | . . . | . . .  top right",
                    ". . . | . . . | . . ."};
        case GameKind::Classic: break;
    }
    // clang-format on
    return {};
}

std::string aftermath(const AnyGame& game, Voice voice) {
    const AnyGame before = game.rewound(game.moves().size() - 1);
    const std::string mark = to_string(before.turn());
    if (const auto gone = before.next_to_vanish(before.turn())) {
        if (voice == Voice::Line) return mark + "'s " + to_string(*gone) + " vanishes.";
        return strings::capitalised(where(*gone, game.rules(), voice)) + " vanishes.";
    }
    if (game.kind() != GameKind::Ultimate) return "";
    const std::size_t board = ultimate::board_of(game.moves().back());
    const ultimate::SmallBoard small = ultimate::small_board(game, board);
    if (small.winner()) return "That takes " + board_in(board, voice) + ".";
    return small.closed() ? "That fills " + board_in(board, voice) + ", which counts for nobody."
                          : "";
}

std::string where_to_play(const AnyGame& game, Voice voice) {
    if (game.kind() != GameKind::Ultimate || game.over()) return "";
    const auto board = ultimate::board_in_play(game);
    return to_string(game.turn()) + (board ? " must play in " + board_in(*board, voice) + "."
                                           : " may play in any open board.");
}

std::vector<std::string> notes_on(const AnyGame& game, Square cursor) {
    std::vector<std::string> notes;
    if (game.over()) return notes;
    const std::string other = to_string(opponent(game.turn()));
    switch (game.kind()) {
        case GameKind::Vanishing:
            notes.emplace_back(game.next_to_vanish(Player::X) || game.next_to_vanish(Player::O)
                                   ? "A faded mark vanishes on its player's next move."
                                   : "You keep three marks each.");
            if (const std::size_t left = vanishing::move_limit - game.moves().size(); left <= 20)
                notes.push_back("A draw in " +
                                strings::counted(static_cast<long long>(left), "move") + ".");
            break;
        case GameKind::Ultimate:
            notes.push_back(where_to_play(game, Voice::Screen));
            if (game.legality(cursor) == Legality::Legal) {
                const AnyGame next = game.after(cursor);
                const auto board = ultimate::board_in_play(next);
                if (!next.over())
                    notes.push_back(
                        "This square " +
                        (board ? "sends " + other + " to " + board_in(*board, Voice::Screen)
                               : "lets " + other + " play anywhere") +
                        ".");
            }
            break;
        case GameKind::Classic: break;
    }
    return notes;
}

std::string winning_line(const AnyGame& game) {
    if (game.kind() != GameKind::Ultimate) return to_string(game.board().winning_squares());
    const Nine line = filled_lines[ultimate::boards_won(game, game.winner().value())];
    std::vector<std::string> names;
    for (std::size_t board = 0; board < 9; ++board)
        if ((line & bit_for(board)) != 0) names.push_back(ultimate::board_name(board));
    return strings::join(names, " ");
}

std::string refused_move(const AnyGame& game, Square move, Voice voice) {
    const Legality legality = game.legality(move);
    if (legality == Legality::Taken) {
        const std::string place = where(move, game.rules(), voice);
        const bool own_oldest = game.next_to_vanish(game.turn()) == move;
        return (place == to_string(move) ? place : strings::capitalised(place)) +
               (own_oldest ? " is taken until this move is made. Play elsewhere." : " is taken.");
    }
    if (voice == Voice::Screen && legality == Legality::WrongBoard)
        return "The last move decides the board. " + where_to_play(game, voice);
    if (voice == Voice::Screen && legality == Legality::ClosedBoard)
        return "That board is closed. Play in an open one.";
    return why_illegal(game, move);
}

}  // namespace tictactoe::wording
