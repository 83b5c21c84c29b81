#pragma once

#include <string_view>
#include <variant>

#include "ai/lessons/lesson.hpp"
#include "session/match/notation.hpp"
#include "ui/controls.hpp"

namespace tictactoe {

struct BlankLine {};

/// Asks for the match at this place in the list of past matches, counted from 1.
struct ContinueMatch {
    std::size_t number;
};

using ParsedLine =
    std::variant<BlankLine, Command, Action, ContinueMatch, lessons::Lesson, Problem>;

/// Parses a line that was typed in line mode, or at the full screen's prompt.
ParsedLine parse_line(std::string_view line, const MatchState& state, Digits digits);

}  // namespace tictactoe
