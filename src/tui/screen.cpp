#include "tui/screen.hpp"

#include <algorithm>

#include "match/controls.hpp"
#include "tui/draw.hpp"
#include "tui/draw_help.hpp"
#include "tui/layout.hpp"

namespace tictactoe::tui {
namespace {

Gesture gesture_for(char character) {
    switch (character) {
        case 'h': return Key::Left;
        case 'j': return Key::Down;
        case 'k': return Key::Up;
        case 'l': return Key::Right;
        case ' ': return Key::Enter;
        default: return character;
    }
}

bool is(Gesture gesture, Key key) {
    return gesture == Gesture{key};
}

bool is(Gesture gesture, Action action) {
    return gesture == Gesture{control_for(action).key};
}

/// -1, 0 or 1.
int direction(Gesture gesture, Key back, Key forward) {
    return static_cast<int>(is(gesture, forward)) - static_cast<int>(is(gesture, back));
}

constexpr const char* play_again = "R plays again.";

}  // namespace

Screen::Screen(Session& session, Preferences preferences) : session_(session) {
    view_.preferences = preferences;
    view_.cursor = centre(session.state().rules());
    view_.message.text = session.state().over() ? play_again : "Arrows move, Enter places.";
    session.listen([this](const Outcome& outcome) { hear(outcome); });
}

void Screen::handle(Input input, Size window) {
    const std::optional<Gesture> gesture = interpret(input, window);
    if (!gesture || quitting_) return;
    quitting_ = is(*gesture, Action::Quit);
    if (quitting_ || !fits(session_.state().rules(), window)) return;
    switch (view_.page) {
        case Page::Game: on_game(*gesture); break;
        case Page::Help: on_help(*gesture, window); break;
    }
}

Frame Screen::frame(Size window) const {
    return draw(session_.state(), view_, window);
}

std::optional<Gesture> Screen::interpret(Input input, Size window) const {
    if (const auto* click = std::get_if<Point>(&input)) return frame(window).gesture_at(*click);
    if (const auto* character = std::get_if<char>(&input)) return gesture_for(*character);
    return std::get<Key>(input);
}

void Screen::on_game(Gesture gesture) {
    if (const auto* square = std::get_if<Square>(&gesture)) {
        place(*square);
    } else if (const auto* character = std::get_if<char>(&gesture)) {
        if (const auto action = action_for_key(*character))
            act(*action);
        else if (*character >= '1' && *character <= '9' && has_digits(session_.state().rules()))
            place(square_for_digit(*character - '0', view_.preferences.digits));
    } else if (is(gesture, Key::Enter)) {
        place(view_.cursor);
    } else {
        move_cursor(std::get<Key>(gesture));
    }
}

void Screen::on_help(Gesture gesture, Size window) {
    if (is(gesture, Key::Escape) || is(gesture, Key::Enter) || is(gesture, Action::Help))
        view_.page = Page::Game;
    const int overflow = help_overflow(session_.state().rules(), window);
    const int scroll = std::min(view_.help_scroll, overflow);
    view_.help_scroll = std::clamp(scroll + direction(gesture, Key::Up, Key::Down), 0, overflow);
}

void Screen::act(Action action) {
    if (action == Action::Help) {
        view_.page = Page::Help;
        view_.help_scroll = 0;
    } else {
        session_.submit(action);
    }
}

void Screen::move_cursor(Key arrow) {
    const Square next{view_.cursor.col + direction(arrow, Key::Left, Key::Right),
                      view_.cursor.row + direction(arrow, Key::Up, Key::Down)};
    if (session_.state().rules().contains(next)) view_.cursor = next;
}

void Screen::place(Square square) {
    view_.cursor = square;
    session_.submit(square);
}

void Screen::hear(const Outcome& outcome) {
    using enum Outcome::Kind;
    const MatchState& state = session_.state();
    view_.message = {outcome.sentence, outcome.refused() ? styles::strong : styles::plain};
    if (outcome.kind == Moved)
        view_.message = {state.over() ? play_again : outcome.sentence, styles::faint};
    if (outcome.kind == FreshBoard) view_.cursor = centre(state.rules());
}

}  // namespace tictactoe::tui
