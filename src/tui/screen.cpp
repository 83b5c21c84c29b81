#include "tui/screen.hpp"

#include "tui/gestures.hpp"
#include "tui/layout.hpp"
#include "tui/text.hpp"

namespace tictactoe::tui {
namespace {

void draw_too_small(Frame& frame, const Rules& rules) {
    const Size needed = smallest_window(rules);
    const std::string size = std::to_string(needed.width) + "x" + std::to_string(needed.height);
    const Size window = frame.size();
    auto lines = wrap("The window is too small. It needs " + size + ". Q quits.", window.width);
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
    const bool is_news = change || std::holds_alternative<Link>(event.what);
    return is_news && !event.state.over() && event.state.game.turn() == link->player;
}

}  // namespace

Screen::Screen(Session& session, Preferences preferences)
    : session_(session), preferences_(preferences) {
    session.set_pace(std::chrono::milliseconds(700));
    pages_.push_back(game_page(session.state()));
    if (const auto link = session.link(); link && link->waiting()) pages_.push_back(waiting_page());
}

void Screen::handle(Input input, Size window) {
    const std::optional<Gesture> gesture = gesture_for(input, window);
    if (!gesture || quitting_) return;
    quitting_ = is(*gesture, Request::Quit);
    if (quitting_ || !fits(session_.state().rules(), window)) return;
    carry_out(pages_.back()->handle(*gesture, context(window)), window);
}

Frame Screen::frame(Size window) const {
    Frame frame(window, preferences_.charset);
    if (fits(session_.state().rules(), window))
        pages_.back()->draw(frame, context(window));
    else
        draw_too_small(frame, session_.state().rules());
    return frame;
}

std::optional<Gesture> Screen::gesture_for(Input input, Size window) const {
    if (const auto* const click = std::get_if<Point>(&input))
        return frame(window).gesture_at(*click);
    if (const auto* const key = std::get_if<Key>(&input)) return *key;
    switch (std::get<char>(input)) {
        case 'h': return Key::Left;
        case 'j': return Key::Down;
        case 'k': return Key::Up;
        case 'l': return Key::Right;
        case ' ': return Key::Enter;
        default: return std::get<char>(input);
    }
}

void Screen::carry_out(Response response, Size window) {
    if (response.close) pages_.pop_back();
    if (response.open) pages_.push_back(std::move(response.open));
    if (response.command) notice(session_.submit(*response.command), window);
    if (response.question) notice(session_.ask(*response.question), window);
    if (response.coaching) notice(session_.set_coaching(*response.coaching), window);
}

void Screen::notice(const Events& events, Size window) {
    for (const Event& event : events) {
        bell_ = bell_ || calls_for_bell(event, session_);
        Response of_top_page;
        for (const auto& page : pages_) of_top_page = page->notice(event, context(window));
        carry_out(std::move(of_top_page), window);
    }
}

}  // namespace tictactoe::tui
