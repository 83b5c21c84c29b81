#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string_view>

#include "session/session.hpp"
#include "ui/controls.hpp"
#include "ui/messages/phrases.hpp"
#include "ui/pages/effect.hpp"
#include "ui/pages/square_entry.hpp"
#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

/// Returns the voice for sentences about the session's match.
inline messages::Voice voice_of(const Session& session) {
    const std::optional<Link> link = session.link();
    return {true, link ? std::optional(link->player) : std::nullopt, session.digits()};
}

/// These are the things outside the program that a page may depend on.
struct Environment {
    Size window;
    os::Clock::time_point now;                   ///< This clock is for measuring short delays.
    std::chrono::system_clock::time_point date;  ///< This clock is for saying "today".
};

/// A Context is everything that a page may read.
struct Context : Environment {
    const Session& session;

    const MatchState& state() const { return session.state(); }
    messages::Voice voice() const { return voice_of(session); }
    Terminals terminals() const { return session.match().terminals(); }
};

/// A Page is one thing that the full screen can show, such as the game, the menu or the help.
/// Pages form a stack with the game at the bottom. Only the top page is drawn and gets input.
class Page {
public:
    virtual ~Page() = default;

    virtual void draw(Frame& frame, const Context& context) const = 0;
    virtual Effects handle(Input input, const Context& context) = 0;
    /// Only a page with a text field has a use for pasted text.
    virtual Effects paste(std::string_view /*text*/, const Context& /*context*/) { return {}; }
    /// Every open page is told about every event, whether or not it is on top.
    virtual Effects on_event(const Event& /*event*/, const Context& /*context*/) { return {}; }

    /// Returns when the page must next be drawn, if its picture will change without any input.
    virtual std::optional<os::Clock::time_point> wake_time(const Context& /*context*/) const {
        return std::nullopt;
    }
    /// Returns nothing unless typing the name of a square would play it now.
    virtual std::optional<SquareKeys> takes_squares(const Context& /*context*/) const {
        return std::nullopt;
    }
    /// Moves the cursor to a square whose name is being typed.
    virtual void point_at(Square /*square*/, const Context& /*context*/) {}
    /// Returns the board that the window must have room for, if the page draws one.
    virtual std::optional<Variant> board(const Context& /*context*/) const { return std::nullopt; }
    /// Returns whether the player is typing text, so that letters must not move the cursor or quit.
    virtual bool takes_text() const { return false; }
    /// Returns the paragraphs that `?` shows for this page. Without any, the page handles that key.
    virtual std::vector<std::string> help(const Context& /*context*/) const { return {}; }
    /// Returns whether effect::CloseLists closes this page.
    virtual bool is_list() const { return false; }
};

std::unique_ptr<Page> make_game_page(const MatchState& state);
std::unique_ptr<Page> make_bot_fault_page(std::string report);
std::unique_ptr<Page> make_help_page(std::vector<std::string> paragraphs);
std::unique_ptr<Page> make_lessons_page();
std::unique_ptr<Page> make_trainer_page();
std::unique_ptr<Page> make_menu_page(const Session& session, MenuRow selected);
std::unique_ptr<Page> make_host_page(HostForm form);
std::unique_ptr<Page> make_join_page(JoinForm form);
std::unique_ptr<Page> make_confirm_bot_page(std::string question, Opening opening);
std::unique_ptr<Page> make_review_page(effect::OpenReview game, os::Clock::time_point now);
/// The effect opens the form that led here. There is none if the command line did.
std::unique_ptr<Page> make_waiting_page(std::optional<Effect> back);

/// Returns whether the input is the key that is bound to the action.
inline bool is(Input input, Action action) {
    return input == Input{control_for(action).key};
}

/// Closes the page if the input is Esc, Enter or the key that opened it.
inline Effects close_on(Input input, Action opened_by) {
    if (is(input, Key::Escape) || is(input, Key::Enter) || is(input, opened_by))
        return {effect::Close{}};
    return {};
}

}  // namespace tictactoe::ui
