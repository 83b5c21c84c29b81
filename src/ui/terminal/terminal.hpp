#pragma once

#include <chrono>
#include <optional>
#include <stdexcept>

#include "ui/preferences.hpp"
#include "ui/terminal/frame.hpp"

struct screen;  // This is ncurses' SCREEN. Only terminal.cpp includes ncurses and its macros.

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

/// A Terminal puts the terminal in full-screen mode, and restores it when it is destroyed.
class Terminal {
public:
    /// This exception says why the terminal cannot be used in full-screen mode.
    class Unsupported : public std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    /// Standard input and output must be a terminal. Throws Unsupported if it cannot be used.
    explicit Terminal(const Preferences& preferences);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    static Charset charset();
    /// Returns how long to wait after an Esc for the rest of a key's sequence.
    static std::chrono::milliseconds escape_delay();
    static Size size();
    static void ring_bell();

    /// Draws the parts of the frame that changed. After restore(), it re-enters full-screen mode.
    void show(const Frame& frame);
    /// Makes the next show() set the modes again and send the whole picture.
    void invalidate();
    /// Returns the terminal to its normal mode until the next call to show().
    void restore();

private:
    void set_input_reporting(bool on, bool clicks);

    screen* curses_;
    int colors_ = 0;  ///< This is zero if colour is turned off.
    bool mouse_;
    bool clicks_ = false;  ///< The last frame had something to click.
    bool valid_ = false;   ///< The terminal is as the last show() left it.
};

}  // namespace tictactoe::ui
