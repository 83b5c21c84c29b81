#pragma once

#include <optional>

#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

/// How a terminal is asked to draw a Style, apart from underline and reverse video.
struct Appearance {
    /// The colour's number, or nothing for the terminal's own foreground.
    std::optional<short> color;
    bool bold = false;
    bool dim = false;
};

/// Chooses the appearance for a terminal that has this many colours.
///
/// The program knows neither the background, nor whether tmux or screen will reduce the colours to
/// the eight basic ones on their way to another terminal. Only the terminal's own foreground is
/// sure to show, so everything but the players' inks uses it.
constexpr Appearance appearance_of(Style style, int colors) {
    if (style.ink != Ink::X && style.ink != Ink::O)
        return {.bold = style.bold, .dim = style.ink == Ink::Faint};

    // Colour-blind people can tell blue from orange, and these shades are readable on black and on
    // white. They are reduced to blue and red, which are too dark on black unless they are bold.
    constexpr short blue = 32;
    constexpr short orange = 166;
    if (colors == 256) return {.color = style.ink == Ink::X ? blue : orange, .bold = true};

    // Magenta is the basic colour that reads best on both black and white. Bold makes it too pale.
    constexpr short magenta = 5;
    if (colors >= 8 && style.ink == Ink::O) return {.color = magenta};
    return {.bold = style.bold};
}

}  // namespace tictactoe::ui
