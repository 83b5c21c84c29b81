#pragma once

#include <ostream>

#include "session/match/state.hpp"
#include "tools/grade/report.hpp"

namespace tictactoe::grade {

/// Prints the bot's grade, and returns the verdict. If `progress` is not null, a line there counts
/// the answers meanwhile. If the bot breaks the protocol, this throws std::runtime_error.
Verdict grade_bot(const Bot& bot, std::ostream& out, std::ostream* progress);
/// Prints the grade of one of the computer's own levels, and returns the verdict.
Verdict grade_level(Level level, std::ostream& out);

}  // namespace tictactoe::grade
