#pragma once

#include <string>
#include <vector>

#include "tictactoe/player.hpp"
#include "ui/terminal/charset.hpp"

namespace tictactoe::ui {

/// The rows of a mark drawn to suit a cell of this height: a letter in a small cell, and a picture
/// in a large one.
std::vector<std::string> mark_picture(Player player, int cell_height, Charset charset);
/// The same, for a mark that is about to vanish or has yet to be made.
std::vector<std::string> faded_picture(Player player, int cell_height, Charset charset);

}  // namespace tictactoe::ui
