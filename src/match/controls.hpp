#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "match/command.hpp"

namespace tictactoe {

struct Control {
    Action action;
    char key;               ///< Zero when only line mode has it.
    std::string_view word;  ///< In line mode. Empty when only the full screen has it.
    std::string_view label;
    std::string_view help;
};

/// The one table behind the keys, the buttons, line mode's words and the help.
inline constexpr auto controls = std::to_array<Control>({
    {Action::Reset, 'r', "reset", "Reset", "clear the board, keep the score"},
    {Action::NewMatch, 'n', "new", "New match", "clear the board and the score"},
    {Action::Undo, 'u', "undo", "Undo", "take back a move, a reset or a new match"},
    {Action::Redo, 'y', "redo", "Redo", "put back what was undone"},
    {Action::Tip, 't', "tip", "Tip", "the best move, and why"},
    {Action::Coach, 'c', "coach", "Coach", "label each square win, draw or lose"},
    {Action::Review, 'v', "review", "Review", "go through the game's mistakes"},
    {Action::Retry, 0, "retry", "", "go back to just before the first mistake"},
    {Action::Decline, 0, "no", "", "decline or withdraw a proposal"},
    {Action::Menu, 'm', "", "Menu", "choose the players, opener and board"},
    {Action::ShowBoard, 0, "board", "", "show the board"},
    {Action::ShowScore, 0, "score", "", "show the score"},
    {Action::Help, '?', "help", "Help", "show this help"},
    {Action::Quit, 'q', "quit", "Quit", "leave the game"},
});

constexpr const Control& control_for(Action action) {
    for (const Control& control : controls)
        if (control.action == action) return control;
    return controls.back();
}

/// Help and changes that only one player chose would be unfair across two terminals.
constexpr bool is_offered(Action action, bool two_terminals) {
    using enum Action;
    if (!two_terminals) return action != Decline;
    return action != Redo && action != Retry && action != Tip && action != Coach && action != Menu;
}

constexpr std::optional<Action> action_for_key(char key) {
    for (const Control& control : controls)
        if (control.key == key) return control.action;
    return std::nullopt;
}

}  // namespace tictactoe
