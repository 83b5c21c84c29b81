#pragma once

#include <string_view>

#include "ai/lessons/lesson.hpp"
#include "session/match/notation.hpp"
#include "ui/controls.hpp"

namespace tictactoe::messages {

struct Blank {};

/// To go on with the past match at this place in the list, counted from 1.
struct Continue {
    std::size_t number;
};

/// What a typed line can be, in line mode or at the screen's prompt.
using Entry = std::variant<Blank, Command, Action, Continue, lessons::Lesson, Problem>;

Entry read_entry(std::string_view line, const MatchState& state, Digits digits);

}  // namespace tictactoe::messages
