#pragma once

#include <chrono>
#include <stdexcept>

#include "ui/preferences.hpp"
#include "ui/terminal/frame.hpp"

struct screen;  // This is ncurses' SCREEN. Only terminal.cpp includes ncurses and its macros.

namespace tictactoe::ui {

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
