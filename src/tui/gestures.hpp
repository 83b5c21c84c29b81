#pragma once

#include "match/controls.hpp"
#include "tui/frame.hpp"

// Questions that every page asks of a gesture.
namespace tictactoe::tui {

inline bool is(Gesture gesture, Key key) {
    return gesture == Gesture{key};
}

inline bool is(Gesture gesture, Action action) {
    return gesture == Gesture{control_for(action).key};
}

/// -1 for left, 1 for right, and otherwise 0.
inline int across(Gesture gesture) {
    return static_cast<int>(is(gesture, Key::Right)) - static_cast<int>(is(gesture, Key::Left));
}

/// -1 for up, 1 for down, and otherwise 0.
inline int down(Gesture gesture) {
    return static_cast<int>(is(gesture, Key::Down)) - static_cast<int>(is(gesture, Key::Up));
}

/// A step through `count` things, which stops at either end.
inline std::size_t stepped(std::size_t index, int step, std::size_t count) {
    if (step < 0 && index > 0) return index - 1;
    return step > 0 && index + 1 < count ? index + 1 : index;
}

inline std::optional<int> digit(Gesture gesture) {
    const auto* const character = std::get_if<char>(&gesture);
    if (!character || *character < '1' || *character > '9') return std::nullopt;
    return *character - '0';
}

}  // namespace tictactoe::tui
