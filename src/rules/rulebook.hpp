#pragma once

#include "rules/any_game.hpp"

namespace tictactoe {

/// Everything that the rules of a game must supply.
class Rulebook {
public:
    virtual ~Rulebook() = default;

    virtual std::optional<Rules> fixed_rules() const { return std::nullopt; }
    virtual std::optional<Square> next_to_vanish(const AnyGame& /*game*/, Player /*player*/) const {
        return std::nullopt;
    }
    /// The game is not over, and the square is on the board.
    virtual Legality legality(const AnyGame& game, Square square) const = 0;
    /// The marks once the player to move has made this legal move.
    virtual Board board_after(const AnyGame& game, Square move) const = 0;
    /// How the game stands after its last move.
    virtual GameState result(const AnyGame& game) const = 0;
};

const Rulebook& rulebook_for(GameKind kind);
const Rulebook& classic_rulebook();
const Rulebook& vanishing_rulebook();
const Rulebook& ultimate_rulebook();

/// The board with a mark on a square that is empty.
Board with_mark(Board board, Square square, Player player);

inline GameState won_by(Player player) {
    return player == Player::X ? GameState::XWon : GameState::OWon;
}

}  // namespace tictactoe
