#pragma once

#include <string>

#include "session/interface.hpp"

// These functions return line mode's lists of saved matches and games.
namespace tictactoe::line_mode {

/// Lists up to `count` matches, starting with the one that was played last.
std::string list_matches(const SessionView& session, std::size_t count);
/// Lists the games of the match that is being played, and its players' all-time record.
std::string list_games(const SessionView& session);

}  // namespace tictactoe::line_mode
