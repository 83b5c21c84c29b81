#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "tictactoe/square.hpp"
#include "ui/terminal/geometry.hpp"

namespace tictactoe::ui {

enum class Key : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    Backspace,
    Delete,
    Enter,
    Escape,
    Repaint,
    PasteEnd
};

/// A ListItem is a row of a menu or a list, and one of the options on that row.
struct ListItem {
    std::size_t row;
    std::size_t option = 0;

    friend bool operator==(ListItem, ListItem) = default;
};

/// A paste arrives as one of these for each byte, and then Key::PasteEnd.
struct PastedByte {
    char value;

    friend bool operator==(PastedByte, PastedByte) = default;
};

/// An Input is a key, a byte of typed or pasted text, or a click. The terminal reports a click as a
/// Point. Before a page sees it, the screen replaces it with whatever is drawn there: a Square, a
/// ListItem or a button's key.
using Input = std::variant<Key, char, Point, Square, ListItem, PastedByte>;

inline bool is(Input input, Key key) {
    return input == Input{key};
}

/// Returns the arrow or Enter that a lower-case letter or a space stands for, outside a text field.
inline std::optional<Key> key_for_letter(char letter) {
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
        default: return std::nullopt;
    }
}

/// Returns -1 for the left arrow, 1 for the right arrow, and 0 for anything else.
inline int horizontal_step(Input input) {
    if (is(input, Key::Left)) return -1;
    return is(input, Key::Right) ? 1 : 0;
}

/// Returns -1 for the up arrow, 1 for the down arrow, and 0 for anything else.
inline int vertical_step(Input input) {
    if (is(input, Key::Up)) return -1;
    return is(input, Key::Down) ? 1 : 0;
}

/// Moves an index one step through `count` items, and stops at either end.
inline std::size_t stepped(std::size_t index, int step, std::size_t count) {
    if (step < 0 && index > 0) return index - 1;
    if (step > 0 && index + 1 < count) return index + 1;
    return index;
}

/// Returns the number for the keys 1 to 9, and nothing for any other input.
inline std::optional<int> digit(Input input) {
    const auto* const character = std::get_if<char>(&input);
    if (!character || *character < '1' || *character > '9') return std::nullopt;
    return *character - '0';
}

}  // namespace tictactoe::ui
