#include "support/os/signals.hpp"

#include <array>
#include <csignal>

namespace tictactoe::os {
namespace {

// A handler takes no argument of ours, so it finds the object here.
std::atomic<Signals*> current = nullptr;

void raise_by_default(int signal) {
    struct sigaction by_default{};
    struct sigaction ours{};
    by_default.sa_handler = SIG_DFL;
    sigaction(signal, &by_default, &ours);
    std::raise(signal);
    sigaction(signal, &ours, nullptr);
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
    std::signal(SIGXFSZ, SIG_IGN);  // A file that is over its limit is then just a failed save.
    // Without SA_RESTART, so that a write stuck on a full pipe gives way.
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
    if (ending()) raise_by_default(end_signal_);
}

void Signals::suspend() {
    raise_by_default(SIGTSTP);
    repaint_ = true;  // Even if the stop was discarded, as it is without a shell to return to.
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
