#pragma once

#include <string>

#include "rules/any_game.hpp"
#include "ui/command_parser.hpp"

namespace tictactoe::line_mode {

/// Describes a part of the board in words, for a player who cannot take it in at a glance.
std::string read_out(const Reading& reading, const AnyGame& game);

}  // namespace tictactoe::line_mode
