#pragma once

#include <utility>

#include "tui/page.hpp"

namespace tictactoe::tui {

/// The full screen, less the terminal: input goes in, and frames come out.
class Screen {
public:
    Screen(Session& session, Preferences preferences);

    void handle(Input input, Size window);
    /// Lets the session go on, and takes in what it has done.
    void update(Size window) { notice(session_.update(), window); }
    Frame frame(Size window) const;

    bool quitting() const { return quitting_; }
    /// True once for each time that the other terminal has left it to this one to act.
    bool take_bell() { return std::exchange(bell_, false); }

private:
    Context context(Size window) const { return {session_, preferences_, window}; }
    std::optional<Gesture> gesture_for(Input input, Size window) const;
    void carry_out(Response response, Size window);
    void notice(const Events& events, Size window);

    Session& session_;
    Preferences preferences_;
    std::vector<std::unique_ptr<Page>> pages_;
    bool quitting_ = false;
    bool bell_ = false;
};

}  // namespace tictactoe::tui
