#pragma once

#include <string>
#include <vector>

#include "ui/controls.hpp"
#include "ui/terminal/frame.hpp"

// What every page has round it: a title, a caption and a row of buttons.
namespace tictactoe::ui {

/// The sentence under the board.
struct Caption {
    std::string text;
    Style style = styles::plain;
    /// A hint is drawn faint, and left out where it would cover anything.
    bool is_hint = false;
    /// If not empty, it stands in where the text would cover anything.
    std::string brief;
};

inline Caption hint(std::string text) {
    return {std::move(text), styles::faint, true};
}

struct Button {
    std::string key;
    std::string label;
    Input input;
    /// In a narrow window the buttons of the highest rank are left out first; rank 0 always stays.
    int rank = 0;
};

/// "R" for 'r'.
std::string key_name(char key);
Button button(Action action, int rank);

void draw_title(Frame& frame, const std::string& title, const std::string& subtitle);
void draw_buttons(Frame& frame, std::vector<Button> buttons);
/// Draws the caption centred, from `top` down. A caption that is too long for that starts higher
/// and covers the board, but it never covers the buttons.
void draw_caption(Frame& frame, Point top, const Caption& caption);

}  // namespace tictactoe::ui
