#pragma once

#include <string>
#include <vector>

#include "tictactoe/player.hpp"

namespace tictactoe::tui {

/// The rows of a mark drawn to suit a cell of this height: a letter in a small cell, and a picture
/// in a large one.
std::vector<std::string> mark_picture(Player player, int cell_height, bool ascii);

}  // namespace tictactoe::tui
