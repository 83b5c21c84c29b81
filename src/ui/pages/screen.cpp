#include "ui/pages/screen.hpp"

#include "ui/pages/input.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/layout.hpp"

namespace tictactoe::ui {
namespace {

/// The menu is on offer, and has a board that fits.
bool can_change_board(const Context& context) {
    return is_offered(Request::Menu, context.terminals()) && fits({}, context.window);
}

void draw_too_small(Frame& frame, const Context& context) {
    const Size needed = smallest_window(context.state().setup.variant);
    const std::string size = std::to_string(needed.width) + "x" + std::to_string(needed.height);
    const Size window = frame.size();
    const std::string keys =
        can_change_board(context) ? "M has smaller boards. Q quits." : "Q quits.";
    auto lines = wrap("The window is too small. It needs " + size + ". " + keys, window.width);
    if (std::ssize(lines) > window.height) lines = wrap("Need " + size, window.width);
    if (std::ssize(lines) > window.height) lines = {size};
    int row = (window.height - static_cast<int>(lines.size())) / 2;
    for (const std::string& line : lines) frame.write_centred({window.width / 2, row++}, line);
}

/// Across two terminals, whether the event leaves it to this player to move or to answer.
bool calls_for_bell(const Event& event, const Session& session) {
    const std::optional<Link> link = session.link();
    if (!link || !link->connected()) return false;
    const auto* const change = std::get_if<Change>(&event.what);
    if (change && change->only_proposes()) return session.must_answer();
    const bool is_news = change != nullptr || std::holds_alternative<Link>(event.what);
    return is_news && !event.state.over() && event.state.game.turn() == link->player;
}

}  // namespace

Screen::Screen(Session& session, Charset charset) : session_(session), charset_(charset) {
    pages_.push_back(game_page(session.state()));
    if (const auto link = session.link(); link && link->waiting()) pages_.push_back(waiting_page());
}

void Screen::set_surroundings(Size window, os::Clock::time_point now) {
    window_ = window;
    now_ = now;
}

void Screen::handle(Input input) {
    const std::optional<Gesture> gesture = gesture_for(input);
    if (!gesture || quitting_) return;
    notice(session_.hurry());
    const bool shown = top_page_fits();
    quitting_ = is(*gesture, Request::Quit) && (!shown || !pages_.back()->takes_text());
    if (quitting_) return;
    if (shown)
        carry_out(pages_.back()->handle(*gesture, context()));
    else if (is(*gesture, Request::Menu) && can_change_board(context()))
        open(menu_page(session_.state().setup, Field::Game));
}

Frame Screen::frame() const {
    Frame frame(window_, charset_);
    if (top_page_fits())
        pages_.back()->draw(frame, context());
    else
        draw_too_small(frame, context());
    return frame;
}

bool Screen::top_page_fits() const {
    if (fits(session_.state().setup.variant, window_)) return true;
    return !pages_.back()->shows_board() && fits({}, window_);
}

std::optional<Gesture> Screen::gesture_for(Input input) const {
    if (const auto* const click = std::get_if<Point>(&input)) return frame().gesture_at(*click);
    if (const auto* const key = std::get_if<Key>(&input)) return *key;
    const char typed = std::get<char>(input);
    if (pages_.back()->takes_text()) return typed;
    const char letter = strings::lower({&typed, 1}).front();
    switch (letter) {
        case 'h':
        case 'a': return Key::Left;
        case 'j':
        case 's': return Key::Down;
        case 'k':
        case 'w': return Key::Up;
        case 'l':
        case 'd': return Key::Right;
        case ' ': return Key::Enter;
        default: return letter;
    }
}

void Screen::carry_out(Response response) {
    if (response.close) pages_.pop_back();
    if (response.open) pages_.push_back(std::move(response.open));
    if (response.command) notice(session_.submit(*response.command));
    if (response.question) notice(session_.ask(*response.question));
    if (response.coaching) notice(session_.set_coaching(*response.coaching));
    if (response.resume) notice(session_.resume(*response.resume));
    if (response.resume_number) notice(session_.resume(*response.resume_number));
    if (response.forget) {
        session_.archive().forget(*response.forget);
        pages_.push_back(past_page(session_));
    }
    quitting_ = quitting_ || response.quit;
}

void Screen::notice(const Events& events) {
    for (const Event& event : events) {
        bell_ = bell_ || calls_for_bell(event, session_);
        Response of_top_page;
        for (const auto& page : pages_) of_top_page = page->notice(event, context());
        carry_out(std::move(of_top_page));
    }
}

}  // namespace tictactoe::ui
