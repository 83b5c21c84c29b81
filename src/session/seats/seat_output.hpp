#pragma once

#include <variant>

#include "session/match/outcome.hpp"
#include "session/net/link.hpp"
#include "session/seats/bot_fault.hpp"

namespace tictactoe {

/// A seat produces either a command to apply to the match, or something to tell the user.
using SeatOutput = std::variant<PlayerCommand, Refusal, Link, BotFault>;

}  // namespace tictactoe
