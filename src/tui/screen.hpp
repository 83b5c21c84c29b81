#pragma once

#include "play/session.hpp"
#include "tui/view.hpp"

namespace tictactoe::tui {

/// The full screen, less the terminal: input goes in, and frames come out.
class Screen {
public:
    Screen(Session& session, Preferences preferences);
    Screen(const Screen&) = delete;  // The session calls back to this address.
    Screen& operator=(const Screen&) = delete;
    ~Screen() = default;

    void handle(Input input, Size window);
    Frame frame(Size window) const;
    bool quitting() const { return quitting_; }

private:
    std::optional<Gesture> interpret(Input input, Size window) const;
    void on_game(Gesture gesture);
    void on_help(Gesture gesture, Size window);
    void act(Action action);
    void move_cursor(Key arrow);
    void place(Square square);
    void hear(const Outcome& outcome);

    Session& session_;
    View view_;
    bool quitting_ = false;
};

}  // namespace tictactoe::tui
