#include "rules/ultimate_game.hpp"

#include "rules/turns.hpp"

namespace tictactoe {

std::string ultimate::board_name(std::size_t board) {
    return to_string(square_in(board, 0)) + "-" + to_string(square_in(board, 8));
}

std::optional<Player> UltimateGame::winner_of_board(std::size_t board) const {
    return results_.at(square_at(board));
}

bool UltimateGame::is_closed(std::size_t board) const {
    return winner_of_board(board) || small_board(board).full();
}

std::optional<std::size_t> UltimateGame::board_in_play() const {
    if (moves_.empty()) return std::nullopt;
    const std::size_t sent_to = ultimate::place_in_board(moves_.back());
    if (is_closed(sent_to)) return std::nullopt;
    return sent_to;
}

bool UltimateGame::has_free_move() const {
    return state_ == GameState::Playing && !board_in_play() && open_board_count() > 1;
}

std::optional<Player> UltimateGame::at(Square square) const {
    if (!grid.contains(square)) return std::nullopt;
    return small_board(ultimate::board_of(square)).at(square_at(ultimate::place_in_board(square)));
}

Player UltimateGame::turn() const {
    return mover_at(moves_.size(), opener_);
}

std::vector<Square> UltimateGame::legal_moves() const {
    return legal_squares(*this, grid);
}

MoveResult UltimateGame::check(Square square) const {
    if (state_ != GameState::Playing) return MoveResult::GameOver;
    if (!grid.contains(square)) return MoveResult::OffBoard;
    const std::size_t board = ultimate::board_of(square);
    if (board_in_play().value_or(board) != board || is_closed(board)) return MoveResult::OffBoard;
    return at(square) ? MoveResult::Taken : MoveResult::Ok;
}

MoveResult UltimateGame::play(Square square) {
    if (const MoveResult result = check(square); result != MoveResult::Ok) return result;
    const std::size_t index = ultimate::board_of(square);
    Board& board = small_boards_.at(index);
    static_cast<void>(board.place(square_at(ultimate::place_in_board(square)), turn()));
    if (board.winner()) static_cast<void>(results_.place(square_at(index), turn()));
    moves_.push_back(square);

    if (const auto winner = results_.winner())
        state_ = won_by(*winner);
    else if (open_board_count() == 0)
        state_ = GameState::Draw;
    return MoveResult::Ok;
}

bool UltimateGame::undo() {
    return undo_by_replaying(*this);
}

int UltimateGame::open_board_count() const {
    int count = 0;
    for (std::size_t board = 0; board < small_boards_.size(); ++board)
        if (!is_closed(board)) ++count;
    return count;
}

}  // namespace tictactoe
