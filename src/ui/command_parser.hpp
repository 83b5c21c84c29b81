#pragma once

#include <string_view>
#include <variant>

#include "ai/training/lesson.hpp"
#include "session/match/notation.hpp"
#include "ui/controls.hpp"
#include "ui/messages/reading.hpp"

namespace tictactoe {

struct BlankLine {};

/// The line `past all`.
struct ListAll {};
/// The line `forget N`, which has to be confirmed before it becomes a request.
struct AskToForget {
    std::size_t number;
};

using ParsedLine = std::variant<BlankLine, Request, Control, ListAll, AskToForget,
                                messages::Reading, lessons::Lesson, Problem>;

/// Parses a line that was typed in line mode, or at the full screen's prompt. A line that is not
/// offered here is a Problem.
ParsedLine parse_line(std::string_view line, const MatchState& state, Digits digits,
                      Terminals terminals = Terminals::One);
/// Returns the move, if that is what the line is.
std::optional<Square> move_in(const ParsedLine& line);
/// Returns whether a typed answer to a question agrees.
bool is_yes(std::string_view answer);

}  // namespace tictactoe
