#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "match/command.hpp"

namespace tictactoe {

struct Control {
    Action action;
    char key;
    std::string_view label;
    std::string_view help;
};

/// The one table behind the keys, the buttons and the help.
inline constexpr auto controls = std::to_array<Control>({
    {Action::Reset, 'r', "Reset", "clear the board, keep the score"},
    {Action::NewMatch, 'n', "New match", "clear the board and the score"},
    {Action::Undo, 'u', "Undo", "take back a move, a reset or a new match"},
    {Action::Redo, 'y', "Redo", "put back what was undone"},
    {Action::Help, '?', "Help", "show this help"},
    {Action::Quit, 'q', "Quit", "leave the game"},
});

constexpr const Control& control_for(Action action) {
    for (const Control& control : controls)
        if (control.action == action) return control;
    return controls.back();
}

constexpr std::optional<Action> action_for_key(char key) {
    for (const Control& control : controls)
        if (control.key == key) return control.action;
    return std::nullopt;
}

}  // namespace tictactoe
