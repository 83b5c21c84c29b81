#pragma once

#include "games/any_game.hpp"

namespace tictactoe {

/// Everything that the rules of a game must supply.
class Rulebook {
public:
    virtual ~Rulebook() = default;

    /// The game is not over, and the square is on the board.
    virtual Legality legality(const AnyGame& game, Square square) const = 0;
    /// The marks once the player to move has made this legal move.
    virtual Board board_after(const AnyGame& game, Square move) const = 0;
    /// How the game stands after its last move.
    virtual GameState result(const AnyGame& game) const = 0;
};

const Rulebook& rulebook_for(GameKind kind);
const Rulebook& classic_rulebook();

}  // namespace tictactoe
