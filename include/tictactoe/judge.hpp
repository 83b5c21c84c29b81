#pragma once

#include <cstdint>
#include <variant>

#include "tictactoe/game.hpp"

namespace tictactoe {

/// How a board stands that some game reaches.
struct Standing {
    GameState state;
    /// Who moves next; once the game is over, who would have.
    Player turn;

    friend bool operator==(Standing, Standing) = default;
};

/// Why no game reaches a board.
enum class Unreachable : std::uint8_t { WrongCounts, TwoWinners, PlayAfterWin };

using Judgement = std::variant<Standing, Unreachable>;

/// Judges a bare board, as if `opener` had made the first move.
Judgement judge(const Board& board, Player opener = Player::X);

}  // namespace tictactoe
