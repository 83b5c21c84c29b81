#include "rules/ultimate_game.hpp"

#include "rules/rulebook.hpp"

namespace tictactoe {

namespace ultimate {

std::optional<Player> SmallBoard::winner() const {
    for (const Player player : both_players)
        if (has_line(marks[player])) return player;
    return std::nullopt;
}

SmallBoard small_board(const AnyGame& game, std::size_t board) {
    SmallBoard small;
    for (std::size_t place = 0; place < 9; ++place)
        if (const auto mark = game.board().at(square_in(board, place)))
            small.marks[*mark] |= bit_for(place);
    return small;
}

Nine boards_won(const AnyGame& game, Player player) {
    Nine won = 0;
    for (std::size_t board = 0; board < 9; ++board)
        if (small_board(game, board).winner() == player) won |= bit_for(board);
    return won;
}

std::optional<std::size_t> board_in_play(const AnyGame& game) {
    if (game.moves().empty()) return std::nullopt;
    const std::size_t sent_to = place_in_board(game.moves().back());
    return small_board(game, sent_to).closed() ? std::nullopt : std::optional(sent_to);
}

std::string board_name(std::size_t board) {
    return to_string(square_in(board, 0)) + "-" + to_string(square_in(board, 8));
}

}  // namespace ultimate

namespace {

class UltimateRulebook final : public Rulebook {
    std::optional<Rules> fixed_rules() const override { return Rules::make(9, 9, 3); }

    Legality legality(const AnyGame& game, Square square) const override {
        const std::size_t board = ultimate::board_of(square);
        if (ultimate::board_in_play(game).value_or(board) != board) return Legality::WrongBoard;
        if (ultimate::small_board(game, board).closed()) return Legality::ClosedBoard;
        return game.board().at(square) ? Legality::Taken : Legality::Legal;
    }

    Board board_after(const AnyGame& game, Square move) const override {
        return with_mark(game.board(), move, game.turn());
    }

    GameState result(const AnyGame& game) const override {
        const Player last = opponent(game.turn());
        if (has_line(ultimate::boards_won(game, last))) return won_by(last);
        for (std::size_t board = 0; board < 9; ++board)
            if (!ultimate::small_board(game, board).closed()) return GameState::Playing;
        return GameState::Draw;
    }
};

}  // namespace

const Rulebook& ultimate_rulebook() {
    static const UltimateRulebook rulebook;
    return rulebook;
}

}  // namespace tictactoe
