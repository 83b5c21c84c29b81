#include "rules/any_game.hpp"

#include <cassert>

#include "rules/rulebook.hpp"

namespace tictactoe {

const Rulebook& rulebook_for(GameKind kind) {
    switch (kind) {
        case GameKind::Vanishing: return vanishing_rulebook();
        case GameKind::Ultimate: return ultimate_rulebook();
        case GameKind::Classic: break;
    }
    return classic_rulebook();
}

Board with_mark(Board board, Square square, Player player) {
    [[maybe_unused]] const MoveResult placed = board.place(square, player);
    assert(placed == MoveResult::Ok);
    return board;
}

std::optional<Rules> fixed_rules(GameKind kind) {
    return rulebook_for(kind).fixed_rules();
}

std::optional<Square> AnyGame::next_to_vanish(Player player) const {
    return over() ? std::nullopt : rulebook_for(kind_).next_to_vanish(*this, player);
}

std::optional<Player> AnyGame::winner() const {
    if (state_ == GameState::XWon) return Player::X;
    if (state_ == GameState::OWon) return Player::O;
    return std::nullopt;
}

Legality AnyGame::legality(Square square) const {
    if (over()) return Legality::GameOver;
    if (!rules().contains(square)) return Legality::OffBoard;
    return rulebook_for(kind_).legality(*this, square);
}

std::vector<Square> AnyGame::legal_moves() const {
    std::vector<Square> squares = rules().squares();
    std::erase_if(squares, [&](Square square) { return legality(square) != Legality::Legal; });
    return squares;
}

void AnyGame::play(Square square) {
    assert(legality(square) == Legality::Legal);
    place(square);
    state_ = rulebook_for(kind_).result(*this);
}

AnyGame AnyGame::after(Square square) const {
    AnyGame next = *this;
    next.play(square);
    return next;
}

AnyGame AnyGame::rewound(std::size_t move_count) const {
    assert(move_count <= moves_.size());
    if (move_count == moves_.size()) return *this;
    AnyGame earlier(variant(), opener_);
    for (std::size_t index = 0; index < move_count; ++index) earlier.place(moves_[index]);
    return earlier;
}

void AnyGame::place(Square square) {
    board_ = rulebook_for(kind_).board_after(*this, square);
    moves_.push_back(square);
}

}  // namespace tictactoe
