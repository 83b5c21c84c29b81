#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <vector>

#include "session/match/state.hpp"
#include "tools/grade/explore.hpp"

namespace tictactoe::grade {

/// Holds the totals for a player as X or as O, against every possible sequence of replies.
struct Tally {
    std::int64_t games = 0;
    std::int64_t losses = 0;
    /// This counts the games in which the player could have forced a win but threw it away.
    std::int64_t missed_wins = 0;
    std::optional<AnyGame> shortest_loss;
    /// These are the unfinished games in which the player was never asked for its move.
    std::vector<AnyGame> not_covered;
};

Tally tally(const Exploration& exploration, Player player);

enum class Verdict : std::uint8_t {
    Unbeatable,
    Beatable,
    Undecided,  ///< No loss was found, but some games were not played to the end.
};

/// Prints the totals, the shortest loss and any hint, and then the verdict, which it also returns.
Verdict report(const Exploration& exploration, std::ostream& out);

/// Prints the bot's grade, and returns the verdict. If `progress` is not null, a line there counts
/// the answers meanwhile. If the bot breaks the protocol, this throws std::runtime_error.
Verdict grade_bot(const Bot& bot, std::ostream& out, std::ostream* progress);
/// Prints the grade of one of the computer's own levels, and returns the verdict.
Verdict grade_level(Level level, std::ostream& out);

}  // namespace tictactoe::grade
