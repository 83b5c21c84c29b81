#pragma once

#include <memory>

#include "match/preferences.hpp"
#include "play/session.hpp"
#include "tui/frame.hpp"

namespace tictactoe::tui {

/// What a page may look at.
struct Context {
    const Session& session;
    const Preferences& preferences;
    Size window;

    const MatchState& state() const { return session.state(); }
    Terminals terminals() const { return session.match().terminals(); }
};

class Page;

/// What a page wants done. The screen does whichever are given, in this order.
struct Response {
    bool close = false;
    std::unique_ptr<Page> open;
    std::optional<Command> command;
    std::optional<Question> question;
    std::optional<bool> coaching;
};

/// One page of the full screen: its keys and its drawing. Pages lie in a stack on the game's.
class Page {
public:
    virtual ~Page() = default;

    /// Only the top page is drawn, and given gestures.
    virtual void draw(Frame& frame, const Context& context) const = 0;
    virtual Response handle(Gesture gesture, const Context& context) = 0;
    /// Every page is told of every event, but only the top one's response counts.
    virtual Response notice(const Event& /*event*/, const Context& /*context*/) { return {}; }
};

std::unique_ptr<Page> game_page(const MatchState& state);
std::unique_ptr<Page> help_page();
std::unique_ptr<Page> menu_page(const Setup& setup);
std::unique_ptr<Page> review_page(const engine::Review& review, const AnyGame& game);
std::unique_ptr<Page> waiting_page();

}  // namespace tictactoe::tui
