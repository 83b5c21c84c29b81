#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "session/interface.hpp"

namespace tictactoe {

/// A Control is something that has a key, a button or a word of line mode.
enum class Control : std::uint8_t {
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

/// A Binding gives a control its key and its word, and describes it.
struct Binding {
    Control control;
    char key;               ///< Zero if only line mode has the control.
    std::string_view word;  ///< Empty if only the full screen has the control.
    std::string_view label;
    std::string_view help;
    /// What both front ends hand to the session. Without one, each handles the control itself.
    std::optional<Request> request;
};

/// The keys, the buttons, line mode's words and the help are all made from this table.
const std::vector<Binding>& bindings();

const Binding& binding_of(Control control);
const Binding& binding_of(SimpleCommand command);
std::optional<Control> control_for_key(char key);

/// Returns whether the control is available. Across two terminals, a player cannot get advice or
/// make a change that the other player has no way to agree to.
bool is_offered(Control control, Terminals terminals);

}  // namespace tictactoe
