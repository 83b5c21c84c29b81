#pragma once

#include <utility>

#include "ui/pages/page.hpp"

namespace tictactoe::ui {

/// The full screen, less the terminal: input goes in, and frames come out.
class Screen {
public:
    Screen(Session& session, Charset charset);

    /// The size of the window and the time, for all that follows.
    void set_surroundings(Size window, os::Clock::time_point now);
    void open(std::unique_ptr<Page> page) { pages_.push_back(std::move(page)); }
    void handle(Input input);
    /// Takes in what the session has done.
    void notice(const Events& events);
    Frame frame() const;

    bool quitting() const { return quitting_; }
    /// True once for each time that the other terminal has left it to this one to act.
    bool take_bell() { return std::exchange(bell_, false); }

private:
    Context context() const { return {session_, window_, now_}; }
    bool top_page_fits() const;
    std::optional<Gesture> gesture_for(Input input) const;
    void carry_out(Response response);

    Session& session_;
    Charset charset_;
    Size window_;
    os::Clock::time_point now_;
    std::vector<std::unique_ptr<Page>> pages_;
    bool quitting_ = false;
    bool bell_ = false;
};

}  // namespace tictactoe::ui
