#include "tui/run.hpp"

#include "tui/screen.hpp"

namespace tictactoe::tui {
namespace {

/// Reads the terminal, and keeps the time for a sequence that has begun and not ended.
class Keyboard {
public:
    void watch(os::Poll& poll) const {
        poll.watch_reading(os::standard_input);
        if (const auto patience = decoder_.patience()) poll.wake_by(last_heard_ + *patience);
    }

    /// Gives nothing once the terminal has hung up.
    std::optional<std::vector<Input>> read(const os::Poll& poll) {
        const auto now = os::Clock::now();
        if (poll.ready(os::standard_input)) {
            const os::ReadResult read = os::read_ready_input();
            if (read.closed()) return std::nullopt;
            last_heard_ = now;
            return decoder_.feed(read.bytes);
        }
        if (const auto patience = decoder_.patience(); patience && now >= last_heard_ + *patience)
            if (const auto input = decoder_.give_up()) return std::vector{*input};
        return std::vector<Input>{};
    }

private:
    KeyDecoder decoder_{Terminal::escape_delay()};
    os::Clock::time_point last_heard_;
};

void handle_signals(os::Signals& signals, Terminal& terminal) {
    const os::Signals::ScreenSignals news = signals.take();
    if (news.suspend) {
        terminal.give_back();
        signals.suspend();
    }
    // Whoever had the terminal meanwhile may have changed its modes, or its picture.
    if (news.repaint) terminal.invalidate();
}

}  // namespace

void run(Session& session, Terminal& terminal, os::Signals& signals, Preferences preferences) {
    preferences.charset = std::max(preferences.charset, Terminal::charset());
    Screen screen(session, preferences);
    Keyboard keyboard;
    screen.update(Terminal::size());
    while (!screen.quitting() && !signals.ending() && !session.never_met()) {
        terminal.show(screen.frame(Terminal::size()));
        if (screen.take_bell() && preferences.bell) Terminal::ring();

        os::Poll poll;
        poll.watch_reading(signals.fd());
        keyboard.watch(poll);
        session.watch(poll);
        poll.sleep();

        const auto inputs = keyboard.read(poll);
        if (!inputs) return;
        const Size window = Terminal::size();
        for (const Input input : *inputs) {
            if (input == Input{Key::Repaint}) terminal.invalidate();
            screen.handle(input, window);
        }
        if (!screen.quitting()) screen.update(window);
        handle_signals(signals, terminal);
    }
}

}  // namespace tictactoe::tui
