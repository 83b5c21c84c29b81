#pragma once

#include "helpers/matches.hpp"
#include "session/session.hpp"
#include "ui/pages/screen.hpp"
#include "ui/terminal/keys.hpp"

namespace tictactoe::test {

/// Returns the frame's rows without trailing spaces. It starts with a newline, like a raw string.
inline std::string picture(const ui::Frame& frame) {
    std::string text = "\n";
    for (int y = 0; y < frame.size().height; ++y) {
        for (int x = 0; x < frame.size().width; ++x) text += frame.at({x, y}).glyph;
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

/// A ScreenFixture runs the full-screen interface with injected keys and no terminal.
struct ScreenFixture {
    explicit ScreenFixture(const MatchState& start = {}, ui::Size size = {80, 24},
                           ui::Charset charset = ui::Charset::Unicode,
                           Digits digits = Digits::ReadingOrder, History history = {})
        : session(start, 0, digits, std::move(history)), screen(session, charset), window(size) {
        screen.set_environment({window, now, date});
        screen.update();
        screen.run({request::OfferLatest{}});
    }

    void handle(ui::Input input) {
        screen.set_environment({window, now, date});
        screen.handle(input);
        screen.on_events(session.save());
    }

    void type(std::string_view bytes) {
        ui::KeyDecoder decoder;
        for (const ui::Input input : decoder.feed(bytes)) handle(input);
        if (const auto input = decoder.on_timeout()) handle(*input);
    }

    void click(std::string_view text) {
        const ui::Frame shown = frame();
        for (int y = 0; y < window.height; ++y) {
            std::string rest;
            for (int x = window.width - 1; x >= 0; --x) {
                rest.insert(0, shown.at({x, y}).glyph);
                if (!rest.starts_with(text)) continue;
                handle(ui::Point{x, y});
                return;
            }
        }
        throw std::logic_error("not on the screen: " + std::string(text) + picture());
    }

    /// Selects an option in a row of the open menu, using the keyboard.
    void choose(const std::string& row, const std::string& option) {
        for (const char* const arrow : {"\x1b[A", "\x1b[B"})
            for (int step = 0; step < 20 && cursor_line().find(row) == std::string::npos; ++step)
                type(arrow);
        for (const char* const arrow : {"h", "l"})
            for (int step = 0; step < 20 && !cursor_line(frame().cursor.x).starts_with(option);
                 ++step)
                type(arrow);
        if (!cursor_line(frame().cursor.x).starts_with(option))
            throw std::logic_error("cannot choose " + option + picture());
    }

    std::string cursor_line(int from_column = 0) const {
        const ui::Frame shown = frame();
        std::string line;
        for (int x = from_column; x < window.width; ++x)
            line += shown.at({x, shown.cursor.y}).glyph;
        return line;
    }

    /// Moves the clock to the time that the screen asked to be woken at. Returns false if it did
    /// not ask.
    bool wake() {
        screen.set_environment({window, now, date});
        const auto time = screen.wake_time();
        date += std::chrono::duration_cast<std::chrono::system_clock::duration>(time.value_or(now) -
                                                                                now);
        now = time.value_or(now);
        return time.has_value();
    }

    /// Moves the clock on, and runs the event loop once.
    void wait(std::chrono::milliseconds time) {
        now += time;
        screen.set_environment({window, now, date});
        screen.update();
    }

    void finish_thinking() {
        while (session.status().thinking || trainer().busy()) {
            os::Poll poll;
            session.watch(poll);
            trainer().watch(poll);
            poll.sleep();
            screen.update();
        }
    }

    ui::Frame frame() const {
        screen.set_environment({window, now, date});
        return screen.frame();
    }
    std::string picture() const { return test::picture(frame()); }
    const Trainer& trainer() const { return screen.context().trainer; }
    const AnyGame& game() const { return session.state().game; }

    Session session;
    mutable ui::Screen screen;
    ui::Size window;
    os::Clock::time_point now = os::Clock::now();
    std::chrono::system_clock::time_point date = std::chrono::system_clock::now();
};

}  // namespace tictactoe::test
