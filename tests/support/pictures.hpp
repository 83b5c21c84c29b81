#pragma once

#include "support/matches.hpp"
#include "tui/screen.hpp"

namespace tictactoe::test {

/// The frame's rows without their trailing blanks, after a newline as a raw string has.
inline std::string picture(const tui::Frame& frame) {
    std::string text = "\n";
    for (int y = 0; y < frame.size().height; ++y) {
        for (int x = 0; x < frame.size().width; ++x) text += frame.at({x, y}).glyph;
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

/// The full screen with keys injected, and no terminal.
struct Desk {
    explicit Desk(const MatchState& start = {}, tui::Size size = {80, 24}, Preferences chosen = {})
        : session(start), screen(session, chosen), window(size) {}

    void type(std::string_view bytes) {
        tui::KeyDecoder decoder;
        for (const tui::Input input : decoder.feed(bytes)) screen.handle(input, window);
        if (const auto input = decoder.give_up()) screen.handle(*input, window);
    }

    void click(std::string_view text) {
        const tui::Frame shown = frame();
        for (int y = 0; y < window.height; ++y) {
            std::string rest;
            for (int x = window.width - 1; x >= 0; --x) {
                rest.insert(0, shown.at({x, y}).glyph);
                if (!rest.starts_with(text)) continue;
                screen.handle(tui::Point{x, y}, window);
                return;
            }
        }
        throw std::logic_error("not on the screen: " + std::string(text) + picture());
    }

    void finish_thinking() {
        while (session.thinking()) {
            os::Poll poll;
            session.watch(poll);
            poll.sleep();
            session.update();
        }
    }

    tui::Frame frame() const { return screen.frame(window); }
    std::string picture() const { return test::picture(frame()); }
    const Game& game() const { return session.state().game; }

    Session session;
    tui::Screen screen;
    tui::Size window;
};

}  // namespace tictactoe::test
