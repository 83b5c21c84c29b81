#pragma once

#include <atomic>

#include "support/os/descriptor.hpp"

namespace tictactoe::os {

/// Catches signals and wakes the event loop, so that the program can clean up before it exits or
/// stops. Only one instance may exist at a time. A signal that the parent ignored stays ignored.
class Signals {
public:
    Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals();

    /// Holds the signals that a full-screen program must handle.
    struct ScreenSignals {
        bool suspend = false;
        bool repaint = false;  ///< The window changed size, or the program was continued.
    };

    int fd() const { return pipe_.fd(); }
    /// Starts or stops catching SIGTSTP, SIGCONT and SIGWINCH.
    static void watch_screen(bool watch);
    /// Returns the signals that have arrived since the last call.
    ScreenSignals take();

    /// Returns whether a signal has asked the program to end.
    bool ending() const { return end_signal_ != 0; }
    /// If a signal has asked the program to end, raises it again with its default action.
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
