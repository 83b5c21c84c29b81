#pragma once

#include <deque>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "session/interface.hpp"
#include "ui/pages/page.hpp"

namespace tictactoe::ui {

/// The Screen holds the stack of pages and runs their effects. It takes input and events and
/// returns frames, without touching the terminal, so tests can drive it directly.
class Screen {
public:
    Screen(SessionInterface& session, Charset charset);

    /// Sets the window's size and the time, which apply to all later calls.
    void set_environment(const Environment& environment) { environment_ = environment; }

    void handle(Input input);
    /// Tells the pages what the session has done.
    void on_events(Events events);
    /// The event loop calls watch() before it sleeps, and update() at the start and after it wakes.
    void watch(os::Poll& poll) const;
    void update() { on_events(session_.update()); }
    /// If nobody has joined, goes back to the match that the player had before. Call it last.
    void stop_waiting();
    /// Runs effects as if the top page had returned them.
    void run(const Effects& effects);

    Context context() const {
        return {environment_, session_, session_.status(), trainer_, set_aside_};
    }
    Frame frame() const;
    /// Returns when the frame will next change without any input, if it will.
    std::optional<os::Clock::time_point> wake_time() const;
    bool quitting() const { return quitting_; }
    /// Returns whether to ring the bell, and clears the flag.
    bool take_bell() { return std::exchange(bell_, false); }

private:
    Page& top_page() const { return *pages_.back(); }
    bool top_page_fits() const;
    void pass_to_page(Input input);
    /// Replaces a click with whatever is drawn at that point, and a letter such as J with its
    /// arrow.
    std::optional<Input> translate(Input input) const;
    /// Collects a paste, and gives it to the top page once it is whole. Returns false for any other
    /// input.
    bool take_pasted(Input input);

    /// Runs the effects that a page has returned, and queues the events that they cause.
    void run_effects(const std::shared_ptr<Page>& source, const Effects& effects);
    void queue_events(Events events);
    /// Tells every page about each queued event, and runs what they return before the next one.
    void deliver_events();

    SessionInterface& session_;
    /// These two are lent to the pages, in the Context.
    mutable Trainer trainer_;
    mutable std::optional<Opening> set_aside_;
    Charset charset_;
    SquareEntry square_entry_;
    Environment environment_;
    std::vector<std::shared_ptr<Page>> pages_;
    std::deque<Event> events_;
    std::string pasted_;
    bool quitting_ = false;
    bool bell_ = false;
};

}  // namespace tictactoe::ui
