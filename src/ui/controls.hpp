#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "session/match/match.hpp"

namespace tictactoe {

/// An Action is what one key, one button or one word of line mode asks for.
enum class Action : std::uint8_t {
    Reset,
    NewMatch,
    Undo,
    Redo,
    Tip,
    Coach,
    Review,
    Retry,
    Decline,
    Menu,
    Past,
    Games,
    Learn,
    Puzzle,
    Prompt,
    ShowBoard,
    ShowMoves,
    ShowScore,
    Help,
    Quit,
};

/// A Control binds a key and a word to an action, and describes it.
struct Control {
    Action action;
    char key;               ///< This is zero if only line mode has the action.
    std::string_view word;  ///< This is empty if only the full screen has the action.
    std::string_view label;
    std::string_view help;
};

/// The keys, the buttons, line mode's words and the help are all made from this table.
inline constexpr auto controls = std::to_array<Control>({
    {Action::Reset, 'r', "reset", "Reset", "clear the board, keep the score"},
    {Action::NewMatch, 'n', "new", "New match", "clear the board and the score"},
    {Action::Undo, 'u', "undo", "Undo", "take back a move, a reset or a new match"},
    {Action::Redo, 'y', "redo", "Redo", "put back what was undone"},
    {Action::Tip, 't', "tip", "Tip", "the best move, and why"},
    {Action::Coach, 'c', "coach", "Coach", "mark the squares that matter"},
    {Action::Review, 'v', "review", "Review", "go through the game's mistakes"},
    {Action::Retry, 0, "retry", "Retry", "go back and try a mistake again"},
    {Action::Decline, 0, "no", "No", "decline or withdraw a proposal"},
    {Action::Menu, 'm', "menu", "Menu", "the players, their names and the game"},
    {Action::Past, 'p', "past", "Past", "past matches and their games"},
    {Action::Games, 0, "games", "Games", "list this match's games"},
    {Action::Learn, 0, "learn", "Learn", "five short lessons on never losing"},
    {Action::Puzzle, 0, "puzzle", "Puzzle", "find the forced win, in puzzles from this game"},
    {Action::Prompt, ':', "", "Prompt", "type a square or a command, like :b2"},
    {Action::ShowBoard, 0, "board", "Board", "show the board"},
    {Action::ShowMoves, 0, "moves", "Moves", "list the moves so far"},
    {Action::ShowScore, 0, "score", "Score", "show the score"},
    {Action::Help, '?', "help", "Help", "show this help"},
    {Action::Quit, 'q', "quit", "Quit", "leave the program"},
});

const Control& control_for(Action action);
const Control& control_for(SimpleCommand command);
std::optional<Action> action_for_key(char key);

/// Returns the command that the action sends to the match, if it sends one.
std::optional<SimpleCommand> command_for(Action action);
/// Returns the question that the action asks the coach, if it asks one.
std::optional<Question> question_for(Action action);

/// Returns whether the action is available. Across two terminals, a player cannot get advice or
/// make a change that the other player has no way to agree to.
bool is_offered(Action action, Terminals terminals);

}  // namespace tictactoe
