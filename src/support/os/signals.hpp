#pragma once

#include <atomic>

#include "support/os/descriptor.hpp"

namespace tictactoe::os {

/// Turns signals into wake-ups of the loop, so that the program tidies up before it obeys one.
/// There is one at a time. A signal that the parent process ignored stays ignored.
class Signals {
public:
    Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals();

    /// What a program that owns the screen must act on.
    struct ScreenSignals {
        bool suspend = false;
        bool repaint = false;  ///< The window changed size, or the program was continued.
    };

    int fd() const { return pipe_.fd(); }
    /// Whether to catch Ctrl-Z, resizes and continuing too.
    static void watch_screen(bool watch);
    ScreenSignals take();

    /// A signal has asked the program to end.
    bool ending() const { return end_signal_ != 0; }
    /// Ends the program as that signal would have, if there was one.
    void reraise() const;
    /// Stops the program as Ctrl-Z would have, and returns once it is continued.
    void suspend();

private:
    static void on_signal(int signal);

    WakePipe pipe_;

    std::atomic<int> end_signal_ = 0;
    std::atomic<bool> suspend_ = false;
    std::atomic<bool> repaint_ = false;
};

}  // namespace tictactoe::os
