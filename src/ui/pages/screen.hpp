#pragma once

#include <deque>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "session/session.hpp"
#include "ui/pages/page.hpp"

namespace tictactoe::ui {

/// The Screen holds the stack of pages and runs their effects. It takes input and events and
/// returns frames, without touching the terminal, so tests can drive it directly.
class Screen {
public:
    Screen(Session& session, Charset charset);

    /// Sets the window's size and the time, which apply to all later calls.
    void set_environment(const Environment& environment) { environment_ = environment; }

    void handle(Input input);
    /// Tells the pages what the session has done.
    void on_events(const Events& events);
    /// The event loop calls watch() before it sleeps, and update() at the start and after it wakes.
    void watch(os::Poll& poll) const;
    void update() { on_events(session_.update()); }
    /// If nobody has joined, goes back to the match that the player had before. Call it last.
    void stop_waiting();
    /// Runs an effect as if the top page had returned it.
    void run(const Effect& effect);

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
    using PageId = std::uint64_t;

    struct OpenPage {
        PageId id;
        std::shared_ptr<Page> page;
    };

    struct PendingEffect {
        PageId source;
        Effect effect;
    };

    Page& top_page() const { return *pages_.back().page; }
    bool top_page_fits() const;
    void pass_to_page(Input input);
    /// Replaces a click with whatever is drawn at that point, and a letter such as J with its
    /// arrow.
    std::optional<Input> translate(Input input) const;
    /// Collects a paste, and gives it to the top page once it is whole. Returns false for any other
    /// input.
    bool take_pasted(Input input);

    void queue_effects(PageId source, const Effects& effects);
    void queue_events(const Events& events);
    /// Runs the queued effects and delivers the queued events, until both queues are empty.
    void drain_queues();
    void deliver(const Event& event);
    void run_effect(PageId source, const Effect& effect);

    Session& session_;
    /// These two are lent to the pages, in the Context.
    mutable Trainer trainer_;
    mutable std::optional<Opening> set_aside_;
    Charset charset_;
    SquareEntry square_entry_;
    Environment environment_;
    std::vector<OpenPage> pages_;
    PageId last_id_ = 0;
    std::deque<PendingEffect> effects_;
    std::deque<Event> events_;
    std::string pasted_;
    bool quitting_ = false;
    bool bell_ = false;
};

}  // namespace tictactoe::ui
