#pragma once

#include <array>
#include <string>
#include <vector>

#include "tictactoe/player.hpp"
#include "ui/terminal/frame.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/layout.hpp"

// These drawing functions are shared by the views of all the games.
namespace tictactoe::ui {

/// Returns the rows of text that draw a mark in a cell of this height. A small cell gets a letter,
/// and a large cell gets a picture.
std::vector<std::string> mark_picture(Player player, int cell_height, Charset charset);
/// Returns a faded picture, for a mark that is about to vanish.
std::vector<std::string> faded_picture(Player player, int cell_height, Charset charset);
/// Returns a dotted picture, for a mark that has not really been played.
std::vector<std::string> imagined_picture(Player player, int cell_height);

/// These are the glyphs that a box is made of.
struct BoxLines {
    const char* across = "─";
    const char* down = "│";
    /// These are the top left, top right, bottom left and bottom right.
    std::array<const char*, 4> corners{"┌", "┐", "└", "┘"};
};

/// Returns lines that stand out from the grid's, even without colour.
BoxLines heavy_lines(Charset charset);
/// Returns lines that are quieter than the grid's.
BoxLines dotted_lines(Charset charset);

/// Draws the lines between the layout's cells, and its border if it has one.
void draw_grid(Frame& frame, const Layout& layout);
void draw_box(Frame& frame, Rect box, Style style, const BoxLines& lines = {});
void draw_centred(Frame& frame, Rect cell, const std::vector<std::string>& picture, Style style);
void draw_mark(Frame& frame, Rect cell, Player player, Style style);
/// Draws a mark so that it stands out from many others. This may use the space around the cell.
void draw_highlighted(Frame& frame, Rect cell, Player player);
/// Draws an imagined mark, with its number if there is room. Returns the legend's symbol for it.
std::string draw_imagined(Frame& frame, Rect cell, Player player, int number, Style style);
/// Draws the two characters of `pair`, such as "[]", on either side of `middle`.
void draw_beside(Frame& frame, Point middle, std::string_view pair, Style style);

}  // namespace tictactoe::ui
