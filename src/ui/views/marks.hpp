#pragma once

#include <string>
#include <vector>

#include "tictactoe/player.hpp"
#include "ui/terminal/charset.hpp"

namespace tictactoe::ui {

/// Returns the rows of text that draw a mark in a cell of this height. A small cell gets a letter,
/// and a large cell gets a picture.
std::vector<std::string> mark_picture(Player player, int cell_height, Charset charset);
/// Returns a faded picture, for a mark that is about to vanish or has not been played yet.
std::vector<std::string> faded_picture(Player player, int cell_height, Charset charset);

}  // namespace tictactoe::ui
