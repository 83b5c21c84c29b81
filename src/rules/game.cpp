#include "tictactoe/game.hpp"

#include "rules/turns.hpp"

namespace tictactoe {

Player Game::turn() const {
    return mover_at(moves_.size(), opener_);
}

std::optional<Player> Game::winner() const {
    return winner_of(state_);
}

std::vector<Square> Game::legal_moves() const {
    return legal_squares(*this, grid_of(board_.rules()));
}

MoveResult Game::check(Square square) const {
    if (over()) return MoveResult::GameOver;
    if (!board_.rules().contains(square)) return MoveResult::OffBoard;
    return board_.at(square) ? MoveResult::Taken : MoveResult::Ok;
}

MoveResult Game::play(Square square) {
    if (over()) return MoveResult::GameOver;
    const MoveResult result = board_.place(square, turn());
    if (result != MoveResult::Ok) return result;
    moves_.push_back(square);

    if (const auto winner = board_.winner())
        state_ = won_by(*winner);
    else if (board_.full())
        state_ = GameState::Draw;
    return result;
}

bool Game::undo() {
    if (moves_.empty()) return false;
    moves_.pop_back();
    state_ = GameState::Playing;

    // A Board cannot remove a mark, so the remaining moves are placed again.
    board_.reset();
    for (std::size_t index = 0; index < moves_.size(); ++index)
        static_cast<void>(board_.place(moves_[index], mover_at(index, opener_)));
    return true;
}

void Game::reset() {
    *this = Game(board_.rules(), opener_);
}

}  // namespace tictactoe
