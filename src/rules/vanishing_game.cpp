#include "rules/vanishing_game.hpp"

#include <algorithm>

#include "rules/turns.hpp"

namespace tictactoe {
namespace {

constexpr std::size_t marks_on_board = 2 * VanishingGame::marks_kept;

}  // namespace

Player VanishingGame::turn() const {
    return mover_at(moves_.size(), opener_);
}

std::vector<Square> VanishingGame::legal_moves() const {
    return legal_squares(*this, Grid{});
}

std::optional<Square> VanishingGame::next_to_vanish(Player player) const {
    const std::size_t next_move = moves_.size() + (turn() == player ? 0 : 1);
    if (state_ != GameState::Playing || next_move < marks_on_board) return std::nullopt;
    return moves_[next_move - marks_on_board];
}

bool VanishingGame::vanishes_next(Square square) const {
    return next_to_vanish(Player::X) == square || next_to_vanish(Player::O) == square;
}

MoveResult VanishingGame::check(Square square) const {
    if (state_ != GameState::Playing) return MoveResult::GameOver;
    if (!board_.rules().contains(square)) return MoveResult::OffBoard;
    // The oldest mark is still on the board, so it blocks its square for this move.
    return board_.at(square) ? MoveResult::Taken : MoveResult::Ok;
}

MoveResult VanishingGame::play(Square square) {
    if (const MoveResult result = check(square); result != MoveResult::Ok) return result;
    moves_.push_back(square);

    // Only the marks of the last six moves stay on the board.
    board_.reset();
    const std::size_t oldest = moves_.size() - std::min(moves_.size(), marks_on_board);
    for (std::size_t index = oldest; index < moves_.size(); ++index)
        static_cast<void>(board_.place(moves_[index], mover_at(index, opener_)));

    if (const auto winner = board_.winner())
        state_ = won_by(*winner);
    else if (moves_.size() == move_limit)
        state_ = GameState::Draw;
    return MoveResult::Ok;
}

bool VanishingGame::undo() {
    return undo_by_replaying(*this);
}

std::vector<Square> VanishingGame::marks_of(Player player) const {
    std::vector<Square> marks;
    for (std::size_t index = 0; index < moves().size(); ++index)
        if (mover_at(index, opener()) == player && moves().size() - index <= marks_on_board)
            marks.push_back(moves()[index]);
    return marks;
}

}  // namespace tictactoe
