#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "tictactoe/game.hpp"

namespace tictactoe {

/// A new enumerator makes the compiler ask for the game's rulebook, search, words and picture.
enum class GameKind : std::uint8_t { Classic, Vanishing, Ultimate };

inline constexpr std::array game_kinds{GameKind::Classic, GameKind::Vanishing, GameKind::Ultimate};

/// Which game is played, and on what board.
struct Variant {
    GameKind kind = GameKind::Classic;
    Rules rules;

    friend bool operator==(const Variant&, const Variant&) = default;
};

/// The board that the game is always played on, if the players cannot choose one.
std::optional<Rules> fixed_rules(GameKind kind);

/// On an even side, the square before the middle.
inline Square centre(const Rules& rules) {
    return {(rules.cols() - 1) / 2, (rules.rows() - 1) / 2};
}

enum class Legality : std::uint8_t { Legal, GameOver, OffBoard, Taken, ClosedBoard, WrongBoard };

/// One game of any kind. All that is above the rules sees a game through this class.
class AnyGame {
public:
    AnyGame() = default;
    explicit AnyGame(Variant variant, Player opener = Player::X)
        : kind_(variant.kind), board_(variant.rules), opener_(opener) {}

    GameKind kind() const { return kind_; }
    const Rules& rules() const { return board_.rules(); }
    Variant variant() const { return {kind_, rules()}; }
    const Board& board() const { return board_; }
    Player opener() const { return opener_; }
    const std::vector<Square>& moves() const { return moves_; }
    /// Who makes the move at this index of moves().
    Player mover(std::size_t index) const { return index % 2 == 0 ? opener_ : opponent(opener_); }
    Player turn() const { return mover(moves_.size()); }
    GameState state() const { return state_; }
    bool over() const { return state_ != GameState::Playing; }
    std::optional<Player> winner() const;

    Legality legality(Square square) const;
    /// In reading order.
    std::vector<Square> legal_moves() const;
    /// The mark that the player's next move will remove, in a game where marks vanish.
    std::optional<Square> next_to_vanish(Player player) const;
    void play(Square square);
    /// The game with one more move.
    AnyGame after(Square square) const;
    /// The game as it stood after this many of its moves.
    AnyGame rewound(std::size_t move_count) const;

    friend bool operator==(const AnyGame&, const AnyGame&) = default;

private:
    void place(Square square);

    GameKind kind_ = GameKind::Classic;
    Board board_;
    Player opener_ = Player::X;
    GameState state_ = GameState::Playing;
    std::vector<Square> moves_;
};

}  // namespace tictactoe
