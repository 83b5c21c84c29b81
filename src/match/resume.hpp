#pragma once

#include <optional>
#include <string>

#include "match/state.hpp"

namespace tictactoe {

/// "Resume: tictactoe --moves ...", ready for a shell; nothing unless a game is under way.
std::optional<std::string> resume_line(const MatchState& state);

}  // namespace tictactoe
