#pragma once

#include "ui/controls.hpp"
#include "ui/terminal/frame.hpp"

// Questions that every page asks of a gesture.
namespace tictactoe::ui {

inline bool is(Gesture gesture, Key key) {
    return gesture == Gesture{key};
}

inline bool is(Gesture gesture, Action action) {
    return gesture == Gesture{control_for(action).key};
}

/// Esc, Enter and the key that opened a page all close it.
inline bool closes(Gesture gesture, Action opened_by) {
    return is(gesture, Key::Escape) || is(gesture, Key::Enter) || is(gesture, opened_by);
}

/// -1 for left, 1 for right, and otherwise 0.
inline int across(Gesture gesture) {
    if (is(gesture, Key::Left)) return -1;
    return is(gesture, Key::Right) ? 1 : 0;
}

/// -1 for up, 1 for down, and otherwise 0.
inline int down(Gesture gesture) {
    if (is(gesture, Key::Up)) return -1;
    return is(gesture, Key::Down) ? 1 : 0;
}

/// A step through `count` things, which stops at either end.
inline std::size_t stepped(std::size_t index, int step, std::size_t count) {
    if (step < 0 && index > 0) return index - 1;
    if (step > 0 && index + 1 < count) return index + 1;
    return index;
}

inline std::optional<int> digit(Gesture gesture) {
    const auto* const character = std::get_if<char>(&gesture);
    if (!character || *character < '1' || *character > '9') return std::nullopt;
    return *character - '0';
}

}  // namespace tictactoe::ui
