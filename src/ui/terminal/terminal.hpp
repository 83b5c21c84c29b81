#pragma once

#include <chrono>
#include <stdexcept>

#include "ui/preferences.hpp"
#include "ui/terminal/frame.hpp"

struct screen;  // ncurses' SCREEN. Its header stays in terminal.cpp, with its macros.

namespace tictactoe::ui {

/// The terminal in full-screen mode. It is given back as it was found when this is destroyed.
class Terminal {
public:
    /// Says why the terminal cannot show the full screen.
    class Unfit : public std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    /// Input and output are a terminal. Throws Unfit.
    explicit Terminal(const Preferences& preferences);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    static Charset charset();
    /// How long the rest of a key's sequence may take to follow its Esc.
    static std::chrono::milliseconds escape_delay();
    static Size size();
    static void ring();

    /// Sends only what changed, and takes the terminal over first if it was given back.
    void show(const Frame& frame);
    /// Makes the next show() set the modes again and send the whole picture.
    void invalidate();
    /// Until the next show().
    void give_back();

private:
    void switch_reports(bool on, bool clicks);

    screen* curses_;
    bool color_;
    bool mouse_;
    bool clicks_ = false;  ///< The last frame had something to click.
    bool valid_ = false;   ///< The terminal is as the last show() left it.
};

}  // namespace tictactoe::ui
