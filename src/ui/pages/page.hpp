#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include "session/interface.hpp"
#include "session/trainer.hpp"
#include "ui/controls.hpp"
#include "ui/messages/phrases.hpp"
#include "ui/pages/square_entry.hpp"
#include "ui/terminal/frame.hpp"

namespace tictactoe::ui {

class Page;

namespace effect {

/// Opens the page directly above the one that asked for it. So a page that is covered cannot
/// interrupt the page on top, and what it opens is seen as soon as that page is closed.
struct Open {
    std::shared_ptr<Page> page;
};
/// Closes the page that returned this effect, even if another page is covering it.
struct Close {};
struct Quit {};

}  // namespace effect

/// A page asks for these by returning them, and the screen runs them in order.
using Effect = std::variant<Request, effect::Open, effect::Close, effect::Quit>;
using Effects = std::vector<Effect>;

/// These are the things outside the program that a page may depend on.
struct Environment {
    Size window;
    os::Clock::time_point now;                   ///< This clock is for measuring short delays.
    std::chrono::system_clock::time_point date;  ///< This clock is for saying "today".
};

/// A Context is everything that a page may use.
struct Context : Environment {
    const SessionView& session;
    Status status;
    Trainer& trainer;
    /// The match at this keyboard waits here during play across two terminals.
    std::optional<Opening>& set_aside;

    const MatchState& state() const { return session.state(); }
    Terminals terminals() const { return status.terminals(); }
    /// Returns when the date next changes, on the clock for delays.
    os::Clock::time_point midnight() const {
        return now + std::chrono::ceil<os::Clock::duration>(next_midnight(date) - date);
    }
    messages::Naming naming() const {
        return {true, status.link ? std::optional(status.link->player) : std::nullopt,
                status.digits};
    }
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
    virtual void on_feedback(const Feedback& /*feedback*/, const Context& /*context*/) {}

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
};

/// These are the rows of the menu, from top to bottom.
enum class MenuRow : std::uint8_t {
    XName,
    OName,
    XPlayer,
    XLevel,
    OPlayer,
    OLevel,
    Opener,
    Game,
    Board,
    Coach,
    NewMatch,
    Lessons,
    Puzzles,
    PastMatches,
    Host,
    Join,
    Leave
};

inline constexpr MenuRow usual_menu_row = MenuRow::OPlayer;

effect::Open open_game(const MatchState& state);
effect::Open open_menu(const Context& context, MenuRow selected = usual_menu_row);
/// Shows these paragraphs or, without any, the rules and the keys of the game.
effect::Open open_help(std::vector<std::string> paragraphs = {});
/// `number` is set for a saved game, and not for the game that is being played.
effect::Open open_review(const Context& context, ai::Review review, MatchState state,
                         std::optional<std::size_t> number = std::nullopt);
effect::Open open_bot_fault(std::string report);
effect::Open open_bot_confirmation(Opening opening);
/// Opens the list of saved matches, with the match of this number selected.
effect::Open open_past(const Context& context, std::size_t number = 1);
/// Opens the games of a saved match or, without one, of the match that is being played.
effect::Open open_games(const Context& context,
                        const std::optional<SavedMatch>& match = std::nullopt);
/// Starts the trainer, and opens the list of lessons or the first puzzle.
effect::Open open_training(const Context& context, const Training& training);
/// Opens the page of daily puzzles, with the row for this game selected.
effect::Open open_puzzles(const Context& context, const Variant& selected);
/// Shows the trainer's exercises. `list` names the page that they were chosen on, if there is one.
effect::Open open_exercises(std::optional<std::string> list = std::nullopt);
/// Opens the form that hosts a new match of this game, or else continues a saved one.
effect::Open open_host_form(const Context& context, const Variant& variant, std::string name);
/// Opens the form for the match that the command line has chosen, which asks only who may join.
effect::Open open_host_form(const request::Host& given);
/// Opens the form that joins a match. It offers `name`, unless the invitation has one.
effect::Open open_join_form(std::string name,
                            const std::optional<net::Invitation>& invitation = std::nullopt);
/// Opens the page that waits for the other terminal, with a note under the invitation. If it covers
/// the form that led there, Esc goes back to that.
effect::Open open_waiting(bool covers_form, std::string note = "");

/// Returns the request that disconnects, and goes back to the match that was set aside.
inline Request disconnect(const Context& context) {
    return request::Leave{std::exchange(context.set_aside, std::nullopt)};
}

/// Returns the request that the control is bound to, which it must have.
inline Request request_of(Control control) {
    return binding_of(control).request.value();
}

/// Returns whether the input is the key that is bound to the control.
inline bool is(Input input, Control control) {
    return input == Input{binding_of(control).key};
}

/// Closes the page if the input is Esc, Enter or the key that opened it.
inline Effects close_on(Input input, Control opened_by) {
    if (is(input, Key::Escape) || is(input, Key::Enter) || is(input, opened_by))
        return {effect::Close{}};
    return {};
}

}  // namespace tictactoe::ui
