#include "os/signals.hpp"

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

}  // namespace

Signals::Signals() {
    current = this;
    // Without SA_RESTART, so that a write stuck on a full pipe gives way.
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE}) handle(signal, 0);
}

Signals::~Signals() {
    for (const int signal : handled_) std::signal(signal, SIG_DFL);
    current = nullptr;
}

void Signals::watch_screen() {
    for (const int signal : {SIGTSTP, SIGCONT, SIGWINCH}) handle(signal, SA_RESTART);
}

Signals::ScreenNews Signals::take() {
    pipe_.drain();
    return {suspend_.exchange(false), repaint_.exchange(false)};
}

void Signals::obey() const {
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

void Signals::handle(int signal, int flags) {
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) return;
    action.sa_handler = on_signal;
    action.sa_flags = flags;
    sigaction(signal, &action, nullptr);
    handled_.push_back(signal);
}

}  // namespace tictactoe::os
