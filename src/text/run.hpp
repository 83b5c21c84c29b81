#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/preferences.hpp"
#include "os/signals.hpp"
#include "play/session.hpp"
#include "text/verdicts.hpp"

// Joins the text faces to the process's own input and output.
namespace tictactoe::text {

/// Plays until quit, the end of input, the host's leaving or a signal. False if a script's line was
/// refused, or the guest lost its seat.
bool run(Session& session, os::Signals& signals, Preferences preferences);

/// Judges the arguments, else the file, else standard input. False if any board was invalid.
bool run(Verdicts verdicts, const std::vector<std::string>& arguments,
         const std::optional<std::string>& file);

}  // namespace tictactoe::text
