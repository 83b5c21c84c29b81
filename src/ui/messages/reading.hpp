#pragma once

#include <string>
#include <vector>

#include "rules/any_game.hpp"
#include "ui/command_parser.hpp"

namespace tictactoe::line_mode {

/// Describes a part of the board in words, for a player who cannot take it in at a glance.
std::string read_out(const Reading& reading, const AnyGame& game);
/// Returns what the player to move would notice on a large board without looking for it: the
/// opponent's threats, and the part of the board that is in play.
std::vector<std::string> seen_at_a_glance(const AnyGame& game);

}  // namespace tictactoe::line_mode
