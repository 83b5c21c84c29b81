#pragma once

#include <string_view>

#include "match/notation.hpp"
#include "wording/controls.hpp"

namespace tictactoe::line {

struct Blank {};

/// What one line of line mode can be.
using Entry = std::variant<Blank, Square, Hand, Action, Problem>;

Entry read_entry(std::string_view line, const MatchState& state, Digits digits);

}  // namespace tictactoe::line
