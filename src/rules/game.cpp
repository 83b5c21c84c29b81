#include "tictactoe/game.hpp"

namespace tictactoe {

Player Game::turn() const {
    return moves_.size() % 2 == 0 ? opener_ : opponent(opener_);
}

std::vector<Square> Game::legal_moves() const {
    if (state_ != GameState::Playing) return {};
    std::vector<Square> squares = board_.rules().squares();
    std::erase_if(squares, [&](Square square) { return board_.at(square).has_value(); });
    return squares;
}

MoveResult Game::play(Square square) {
    if (state_ != GameState::Playing) return MoveResult::GameOver;
    const MoveResult result = board_.place(square, turn());
    if (result != MoveResult::Ok) return result;

    moves_.push_back(square);
    if (const auto winner = board_.winner())
        state_ = winner == Player::X ? GameState::XWon : GameState::OWon;
    else if (board_.full())
        state_ = GameState::Draw;
    return result;
}

bool Game::undo() {
    if (moves_.empty()) return false;
    moves_.pop_back();
    state_ = GameState::Playing;
    board_.reset();
    Player player = opener_;
    for (const Square move : moves_) {
        static_cast<void>(board_.place(move, player));  // It was legal the first time.
        player = opponent(player);
    }
    return true;
}

void Game::reset() {
    *this = Game(board_.rules(), opener_);
}

}  // namespace tictactoe
