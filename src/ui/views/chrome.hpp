#pragma once

#include <string>
#include <vector>

#include "ui/controls.hpp"
#include "ui/terminal/frame.hpp"

// These functions draw the parts that every page has: a title, a caption and a row of buttons.
namespace tictactoe::ui {

/// A Caption is the text under the board.
struct Caption {
    std::string text;
    Style style = styles::plain;
    /// A hint is drawn faint, and is left out if it would cover anything.
    bool is_hint = false;
    /// If this is not empty, it replaces `text` when that would cover anything.
    std::string brief;
};

inline Caption hint(std::string text) {
    return {std::move(text), styles::faint, true};
}

struct Button {
    std::string key;
    std::string label;
    Input input;
    /// A narrow window drops the buttons with the highest rank first. Rank 0 is always shown.
    int rank = 0;
};

/// Returns how many columns are left blank at each side of the window.
int side_margin(Size window);
/// Returns the name shown for a key, such as "R" for 'r'.
std::string key_name(char key);
Button button(Control control, int rank);

void draw_title(Frame& frame, const std::string& title, const std::string& subtitle);
void draw_buttons(Frame& frame, std::vector<Button> buttons);
/// Draws the title, and a highlighted label as near to `column` as the title allows. In a narrow
/// window the title is left out.
void draw_banner(Frame& frame, const std::string& title, const std::string& text, int column);
/// Returns how many rows a caption with this text takes.
int caption_rows(Size window, const std::string& text);
/// Returns how many bytes of the text fit a caption of these rows, in whole sentences. The first
/// sentence is counted even if it does not fit.
std::size_t length_that_fits(const Frame& frame, const std::string& text, int rows);
/// Draws the caption centred, from `top` down. A caption that is too long for that uses the area
/// `beside` the board. Only if that is not enough either does it cover the board, and it never
/// covers the buttons.
void draw_caption(Frame& frame, Point top, const Caption& caption, Rect beside = {});

}  // namespace tictactoe::ui
