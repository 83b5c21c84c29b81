#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/ultimate_game.hpp"
#include "rules/vanishing_game.hpp"
#include "rules/variant.hpp"
#include "tictactoe/game.hpp"

namespace tictactoe {

/// An AnyGame holds a Game, a VanishingGame or an UltimateGame, and forwards each call to it. It
/// has no rules of its own. Code that works for every game uses this class.
class AnyGame {
public:
    AnyGame() = default;
    explicit AnyGame(Variant variant, Player opener = Player::X);

    Variant variant() const { return variant_; }
    GameKind kind() const { return variant_.kind; }
    Grid grid() const { return variant_.grid(); }
    /// Returns the game that is held, which must be of this type. Only a game's own engine, view
    /// and messages need this.
    template <class GameType>
    const GameType& as() const {
        return std::get<GameType>(game_);
    }

    /// Returns the mark on a square, or nothing if the square is empty or off the grid.
    std::optional<Player> at(Square square) const;
    Player opener() const;
    const std::vector<Square>& moves() const;
    /// Returns who makes the move at this index of moves().
    Player mover(std::size_t index) const;
    Player turn() const { return mover(moves().size()); }
    GameState state() const;
    bool over() const { return state() != GameState::Playing; }
    std::optional<Player> winner() const;

    MoveResult check(Square square) const;
    bool is_legal(Square square) const { return check(square) == MoveResult::Ok; }
    /// Returns the legal moves, in reading order.
    std::vector<Square> legal_moves() const;
    /// Returns a sentence such as "b2 is taken." The move must be illegal.
    std::string why_illegal(Square move) const;

    /// Makes the move, which must be legal.
    void play(Square square);
    /// Takes back the last move, which must exist.
    void undo();
    void reset();
    /// Returns a copy of the game with one more move, which must be legal.
    AnyGame after(Square square) const;
    /// Returns the game as it stood after this many of its moves.
    AnyGame rewound(std::size_t move_count) const;

    friend bool operator==(const AnyGame&, const AnyGame&) = default;

private:
    Variant variant_;
    std::variant<Game, VanishingGame, UltimateGame> game_;
};

}  // namespace tictactoe
