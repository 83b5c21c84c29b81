#pragma once

#include <utility>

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
    /// True once for each time that the other terminal has left it to this one to act.
    bool take_bell() { return std::exchange(bell_, false); }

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
    void hear(const net::Link& link);
    void follow_change(bool fresh_board);

    Session& session_;
    View view_;
    bool quitting_ = false;
    bool bell_ = false;
    bool met_ = false;  ///< The other terminal has been connected, so the board's size is known.
};

}  // namespace tictactoe::tui
