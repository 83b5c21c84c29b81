#include "ui/controls.hpp"

#include <algorithm>
#include <array>

namespace tictactoe {

const std::vector<Binding>& bindings() {
    using enum Control;
    static const std::vector<Binding> table{
        {Reset, 'r', "reset", "Reset", "clear the board, keep the score", SimpleCommand::Reset},
        {NewMatch, 'n', "new", "New match", "clear the board and the score",
         SimpleCommand::NewMatch},
        {Undo, 'u', "undo", "Undo", "take back a move, a reset or a new match",
         SimpleCommand::Undo},
        {Redo, 'y', "redo", "Redo", "put back what was undone", SimpleCommand::Redo},
        {Tip, 't', "tip", "Tip", "the best move, and why", AdviceKind::Tip},
        {Coach, 'c', "coach", "Coach", "mark the squares that matter", AdviceKind::Coach},
        {Review, 'v', "review", "Review", "go through the game's mistakes", AdviceKind::Review},
        {Retry, 0, "retry", "Retry", "go back and try a mistake again", AdviceKind::Retry},
        {Decline, 0, "no", "No", "decline or withdraw a proposal", SimpleCommand::Decline},
        {Menu, 'm', "menu", "Menu", "the players, their names and the game"},
        {Past, 'p', "past", "Past", "past matches and their games"},
        {Games, 0, "games", "Games", "list this match's games"},
        {Learn, 0, "learn", "Learn", "five short lessons on never losing"},
        {Puzzle, 0, "puzzle", "Puzzle", "find the forced win, in puzzles from this game"},
        {Prompt, ':', "", "Prompt", "type a square or a command, like :b2"},
        {ShowBoard, 0, "board", "Board", "show the board"},
        {ShowMoves, 0, "moves", "Moves", "list the moves so far"},
        {ShowScore, 0, "score", "Score", "show the score"},
        {Help, '?', "help", "Help", "show this help"},
        {Quit, 'q', "quit", "Quit", "leave the program"},
    };
    return table;
}

const Binding& binding_of(Control control) {
    return *std::ranges::find(bindings(), control, &Binding::control);
}

const Binding& binding_of(SimpleCommand command) {
    return *std::ranges::find_if(bindings(), [&](const Binding& binding) {
        const auto* const bound =
            binding.request ? std::get_if<Command>(&*binding.request) : nullptr;
        return bound != nullptr && is(*bound, command);
    });
}

std::optional<Control> control_for_key(char key) {
    for (const Binding& binding : bindings())
        if (binding.key == key) return binding.control;
    return std::nullopt;
}

bool is_offered(Control control, Terminals terminals) {
    constexpr std::array one_terminal_only{Control::Redo,  Control::Retry, Control::Tip,
                                           Control::Coach, Control::Past,  Control::Games,
                                           Control::Learn, Control::Puzzle};
    if (terminals == Terminals::One) return control != Control::Decline;
    return std::ranges::count(one_terminal_only, control) == 0;
}

}  // namespace tictactoe
