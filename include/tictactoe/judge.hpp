#pragma once

#include <cstdint>
#include <variant>

#include "tictactoe/game.hpp"

namespace tictactoe {

/// A Standing describes a board that a game can reach.
struct Standing {
    GameState state;
    /// This player moves next or, if the game is over, would have moved next.
    Player turn;

    friend bool operator==(Standing, Standing) = default;
};

/// These are the reasons why no game can reach a board.
enum class Unreachable : std::uint8_t { WrongCounts, TwoWinners, PlayAfterWin };

using Judgement = std::variant<Standing, Unreachable>;

/// Judges a board without knowing its moves, assuming that `opener` made the first move.
Judgement judge(const Board& board, Player opener = Player::X);

}  // namespace tictactoe
