#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "session/match/match.hpp"

namespace tictactoe {

/// What a face of the game does by itself, without the match.
enum class Request : std::uint8_t {
    Menu,
    Past,
    Learn,
    Prompt,
    ShowBoard,
    ShowMoves,
    ShowScore,
    Help,
    Quit
};

/// What a player can ask for by one key or one word.
using Action = std::variant<SimpleCommand, Question, Request>;

struct Control {
    Action action;
    char key;               ///< Zero when only line mode has it.
    std::string_view word;  ///< In line mode. Empty when only the full screen has it.
    std::string_view label;
    std::string_view help;
};

/// The one table behind the keys, the buttons, line mode's words and the help.
inline constexpr auto controls = std::to_array<Control>({
    {SimpleCommand::Reset, 'r', "reset", "Reset", "clear the board, keep the score"},
    {SimpleCommand::NewMatch, 'n', "new", "New match", "clear the board and the score"},
    {SimpleCommand::Undo, 'u', "undo", "Undo", "take back a move, a reset or a new match"},
    {SimpleCommand::Redo, 'y', "redo", "Redo", "put back what was undone"},
    {Question::Tip, 't', "tip", "Tip", "the best move, and why"},
    {Question::Coach, 'c', "coach", "Coach", "mark the squares that matter"},
    {Question::Review, 'v', "review", "Review", "go through the game's mistakes"},
    {Question::Retry, 0, "retry", "Retry", "go back and try a mistake again"},
    {SimpleCommand::Decline, 0, "no", "No", "decline or withdraw a proposal"},
    {Request::Menu, 'm', "menu", "Menu", "the players, their names and the game"},
    {Request::Past, 'p', "past", "Past", "past matches, to continue one"},
    {Request::Learn, 0, "learn", "Learn", "five short lessons on never losing"},
    {Request::Prompt, ':', "", "Prompt", "type a square or a command, like :b2"},
    {Request::ShowBoard, 0, "board", "Board", "show the board"},
    {Request::ShowMoves, 0, "moves", "Moves", "list the moves so far"},
    {Request::ShowScore, 0, "score", "Score", "show the score"},
    {Request::Help, '?', "help", "Help", "show this help"},
    {Request::Quit, 'q', "quit", "Quit", "leave the game"},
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

/// Help and changes that only one player chose would be unfair across two terminals.
constexpr bool is_offered(Action action, Terminals terminals) {
    constexpr auto unfair =
        std::to_array<Action>({SimpleCommand::Redo, Question::Retry, Question::Tip, Question::Coach,
                               Request::Menu, Request::Past, Request::Learn});
    if (terminals == Terminals::One) return action != Action{SimpleCommand::Decline};
    return std::ranges::find(unfair, action) == unfair.end();
}

}  // namespace tictactoe
