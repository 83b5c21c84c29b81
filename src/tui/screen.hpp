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

    void on(GamePage page, Gesture gesture, Size window);
    void on(HelpPage page, Gesture gesture, Size window);
    void on(const MenuPage& page, Gesture gesture, Size window);
    void on(ReviewPage page, Gesture gesture, Size window);
    void on_board(Gesture gesture);
    void on_toss(Gesture gesture);
    void act(Action action);
    void place(Square square);

    void hear(const Outcome& outcome);
    void hear(const TipAdvice& tip);
    void hear(const CoachAdvice& coach);
    void hear(const ReviewAdvice& review);

    Session& session_;
    View view_;
    bool quitting_ = false;
};

}  // namespace tictactoe::tui
