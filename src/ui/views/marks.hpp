#pragma once

#include <string>
#include <vector>

#include "tictactoe/player.hpp"
#include "ui/terminal/charset.hpp"

namespace tictactoe::ui {

/// Returns the rows of text that draw a mark in a cell of this height. A small cell gets a letter,
/// and a large cell gets a picture.
std::vector<std::string> mark_picture(Player player, int cell_height, Charset charset);
/// Returns a faded picture, for a mark that is about to vanish.
std::vector<std::string> faded_picture(Player player, int cell_height, Charset charset);
/// Returns a dotted picture, for a mark that has not really been played.
std::vector<std::string> imagined_picture(Player player, int cell_height);

}  // namespace tictactoe::ui
