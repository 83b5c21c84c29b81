#pragma once

#include <memory>

#include "ai/lessons/lesson.hpp"
#include "session/session.hpp"
#include "ui/messages/game_messages.hpp"
#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

/// How the screen speaks.
inline constexpr messages::Voice voice = messages::Voice::Screen;

/// What a page may look at.
struct Context {
    const Session& session;
    Size window;
    os::Clock::time_point now;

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
    std::optional<SavedMatch> resume;
    std::optional<std::size_t> resume_number;  ///< In the list of past matches.
    std::optional<SavedMatch> forget;
    bool quit = false;
};

/// One page of the full screen: its keys and its drawing. Pages lie in a stack on the game's.
class Page {
public:
    virtual ~Page() = default;

    /// Only the top page is drawn, and given gestures.
    virtual void draw(Frame& frame, const Context& context) const = 0;
    virtual Response handle(Gesture gesture, const Context& context) = 0;
    /// A page without it can be shown in a window that is too small for the match's board.
    virtual bool shows_board() const { return false; }
    /// Letters then come as they were typed, and none of them moves or quits.
    virtual bool takes_text() const { return false; }
    /// Every page is told of every event, but only the top one's response counts.
    virtual Response notice(const Event& /*event*/, const Context& /*context*/) { return {}; }
};

/// A response that lays a page on top.
inline Response opening(std::unique_ptr<Page> page) {
    Response response;
    response.open = std::move(page);
    return response;
}

/// A response that lays a page in place of the top one.
inline Response turning_to(std::unique_ptr<Page> page) {
    Response response = opening(std::move(page));
    response.close = true;
    return response;
}

std::unique_ptr<Page> game_page(const MatchState& state);
std::unique_ptr<Page> fault_page(const BotFault& fault, const AnyGame& game);
std::unique_ptr<Page> help_page();
std::unique_ptr<Page> lessons_page(lessons::Lesson first, const Session& session);
std::unique_ptr<Page> menu_page(const Setup& setup, Field first_row);
std::unique_ptr<Page> past_page(const Session& session);
std::unique_ptr<Page> review_page(const ai::Review& review, const AnyGame& game);
std::unique_ptr<Page> waiting_page();

}  // namespace tictactoe::ui
