#include "ui/controls.hpp"

#include <algorithm>

namespace tictactoe {

const Control& control_for(Action action) {
    return *std::ranges::find(controls, action, &Control::action);
}

const Control& control_for(SimpleCommand command) {
    return *std::ranges::find(controls, command,
                              [](const Control& control) { return command_for(control.action); });
}

std::optional<Action> action_for_key(char key) {
    for (const Control& control : controls)
        if (control.key == key) return control.action;
    return std::nullopt;
}

std::optional<SimpleCommand> command_for(Action action) {
    switch (action) {
        case Action::Reset: return SimpleCommand::Reset;
        case Action::NewMatch: return SimpleCommand::NewMatch;
        case Action::Undo: return SimpleCommand::Undo;
        case Action::Redo: return SimpleCommand::Redo;
        case Action::Decline: return SimpleCommand::Decline;
        default: return std::nullopt;
    }
}

std::optional<Question> question_for(Action action) {
    switch (action) {
        case Action::Tip: return Question::Tip;
        case Action::Coach: return Question::Coach;
        case Action::Review: return Question::Review;
        case Action::Retry: return Question::Retry;
        default: return std::nullopt;
    }
}

bool is_offered(Action action, Terminals terminals) {
    constexpr std::array one_terminal_only{Action::Redo,  Action::Retry, Action::Tip,
                                           Action::Coach, Action::Past,  Action::Games,
                                           Action::Learn, Action::Puzzle};
    if (terminals == Terminals::One) return action != Action::Decline;
    return std::ranges::count(one_terminal_only, action) == 0;
}

}  // namespace tictactoe
