#include "ui/full_screen.hpp"

#include "ui/messages/history.hpp"
#include "ui/pages/screen.hpp"
#include "ui/terminal/keys.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

/// A Keyboard reads the terminal's input, and times out an unfinished escape sequence.
class Keyboard {
public:
    void watch(os::Poll& poll) const {
        poll.watch_reading(os::standard_input);
        if (const auto timeout = decoder_.timeout()) poll.wake_by(last_heard_ + *timeout);
    }

    /// Returns the inputs that have arrived, or std::nullopt once the terminal has hung up.
    std::optional<std::vector<Input>> read(const os::Poll& poll) {
        const auto now = os::Clock::now();
        if (poll.ready(os::standard_input)) {
            const os::ReadResult read = os::read_ready_input();
            if (read.closed()) return std::nullopt;
            last_heard_ = now;
            return decoder_.feed(read.bytes);
        }
        if (const auto timeout = decoder_.timeout(); timeout && now >= last_heard_ + *timeout)
            if (const auto input = decoder_.on_timeout()) return std::vector{*input};
        return std::vector<Input>{};
    }

private:
    KeyDecoder decoder_{Terminal::escape_delay()};
    os::Clock::time_point last_heard_;
};

Environment current_environment() {
    return {Terminal::size(), os::Clock::now(), std::chrono::system_clock::now()};
}

/// A change is written only after it is on the screen, so a slow disk never delays the board.
void show_and_save(SessionInterface& session, Screen& screen, Terminal& terminal) {
    terminal.show(screen.frame());
    if (!session.status().ready_to_save) return;
    screen.on_events(session.save());
    terminal.show(screen.frame());
}

void handle_signals(os::Signals& signals, Terminal& terminal) {
    const os::Signals::ScreenSignals received = signals.take();
    if (received.suspend) {
        terminal.restore();
        signals.suspend();
    }
    // Another program may have changed the terminal's modes or contents in the meantime.
    if (received.repaint) terminal.invalidate();
}

}  // namespace

void show_migration_notice(Terminal& terminal) {
    Frame frame(Terminal::size(), Charset::Ascii);
    const Size window = frame.size();
    draw_caption(frame, {window.width / 2, window.height / 2 - 1}, {messages::migration_notice});
    terminal.show(frame);
}

void run(SessionInterface& session, Terminal& terminal, os::Signals& signals,
         const Preferences& preferences, const std::optional<Training>& training,
         const std::optional<request::Host>& host) {
    Screen screen(session, std::max(preferences.charset, Terminal::charset()));
    Keyboard keyboard;
    screen.set_environment(current_environment());
    if (training) screen.run({open_training(screen.context(), *training)});
    if (host) screen.run({open_host_form(*host)});
    screen.update();
    show_and_save(session, screen, terminal);
    screen.run({request::OfferLatest{}});
    terminal.show(screen.frame());
    while (!screen.quitting() && !signals.ending() && !session.status().never_met()) {
        os::Poll poll;
        poll.watch_reading(signals.fd());
        keyboard.watch(poll);
        screen.watch(poll);
        poll.sleep();

        const auto inputs = keyboard.read(poll);
        if (!inputs) break;
        screen.set_environment(current_environment());
        // When several keys arrive together, each change is saved before the next key acts. In a
        // flood of keys that would take too long, so the rest are saved together afterwards.
        const auto save_singly_until = os::Clock::now() + std::chrono::milliseconds(200);
        for (const Input input : *inputs) {
            if (session.status().ready_to_save && os::Clock::now() < save_singly_until)
                show_and_save(session, screen, terminal);
            if (input == Input{Key::Repaint})
                terminal.invalidate();
            else
                screen.handle(input);
        }
        if (screen.quitting() || signals.ending()) break;
        screen.update();
        handle_signals(signals, terminal);
        if (signals.ending()) break;

        screen.set_environment(current_environment());
        show_and_save(session, screen, terminal);
        if (screen.take_bell() && preferences.bell) Terminal::ring_bell();
    }
    screen.stop_waiting();
}

}  // namespace tictactoe::ui
