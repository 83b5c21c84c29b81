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
    Gesture gesture;
    /// In a narrow window the buttons of the highest rank are left out first; rank 0 always stays.
    int rank = 0;
};

/// "R" for 'r'.
std::string key_name(char key);
Button button(Action action, int rank);

void draw_title(Frame& frame, const std::string& title, const std::string& subtitle);
void draw_buttons(Frame& frame, std::vector<Button> buttons);
/// Centred from `top` down. Rather than be cut short, it covers the buttons and then rows above.
void draw_caption(Frame& frame, Point top, const Caption& caption);

}  // namespace tictactoe::ui
