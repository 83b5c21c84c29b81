#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rules/any_game.hpp"

namespace tictactoe::messages {

/// A Reading is a line that asks to hear a part of the board.
struct Reading {
    enum class Kind : std::uint8_t { Row, Column, Look, Threats };

    Kind kind;
    Square square;  ///< This is a square in the row or the column, or the one to look around.
};

/// Describes a part of the board in words, for a player who cannot take it in at a glance.
std::string read_out(const Reading& reading, const AnyGame& game);
/// Returns what the player to move would notice on a large board without looking for it: the
/// opponent's threats, and the part of the board that is in play.
std::vector<std::string> seen_at_a_glance(const AnyGame& game);

}  // namespace tictactoe::messages
