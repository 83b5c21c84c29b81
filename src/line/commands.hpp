#pragma once

#include <optional>
#include <string_view>

#include "match/command.hpp"
#include "match/notation.hpp"

namespace tictactoe::line {

/// One line of line mode. A blank line gives nothing.
std::optional<Parsed<Command>> read_command(std::string_view line, const MatchState& state,
                                            Digits digits);

}  // namespace tictactoe::line
