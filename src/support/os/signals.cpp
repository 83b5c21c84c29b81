#include "support/os/signals.hpp"

#include <array>
#include <csignal>

namespace tictactoe::os {
namespace {

// A signal handler cannot be given a pointer, so it finds the Signals object through this one.
std::atomic<Signals*> current = nullptr;

void raise_with_default_action(int signal) {
    struct sigaction default_action{};
    struct sigaction previous{};
    default_action.sa_handler = SIG_DFL;
    sigaction(signal, &default_action, &previous);
    std::raise(signal);
    sigaction(signal, &previous, nullptr);
}

void set_handler(int signal, void (*handler)(int), int flags) {
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) return;
    action.sa_handler = handler;
    action.sa_flags = flags;
    sigaction(signal, &action, nullptr);
}

constexpr std::array ending_signals{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};

}  // namespace

Signals::Signals() {
    current = this;
    // SA_RESTART is left out, so that a signal interrupts a write that is blocked on a full pipe.
    for (const int signal : ending_signals) set_handler(signal, on_signal, 0);
}

Signals::~Signals() {
    for (const int signal : ending_signals) set_handler(signal, SIG_DFL, 0);
    watch_screen(false);
    current = nullptr;
}

void Signals::watch_screen(bool watch) {
    for (const int signal : {SIGTSTP, SIGCONT, SIGWINCH})
        set_handler(signal, watch ? on_signal : SIG_DFL, SA_RESTART);
}

Signals::ScreenSignals Signals::take() {
    pipe_.drain();
    return {suspend_.exchange(false), repaint_.exchange(false)};
}

void Signals::reraise() const {
    if (ending()) raise_with_default_action(end_signal_);
}

void Signals::suspend() {
    raise_with_default_action(SIGTSTP);
    // The screen needs a repaint even if the system discarded the stop, which it does when there is
    // no shell to return to.
    repaint_ = true;
    pipe_.notify();
}

void Signals::on_signal(int signal) {
    Signals& self = *current;
    if (signal == SIGTSTP)
        self.suspend_ = true;
    else if (signal == SIGCONT || signal == SIGWINCH)
        self.repaint_ = true;
    else if (!self.ending())
        self.end_signal_ = signal;
    self.pipe_.notify();
}

}  // namespace tictactoe::os
