#pragma once

#include <cstdint>
#include <functional>
#include <ostream>

#include "session/seats/bot_process.hpp"

namespace tictactoe::grade {

/// Holds the totals for a player as X or as O, against every possible sequence of replies.
struct SideGrade {
    std::int64_t games = 0;
    std::int64_t losses = 0;
    /// This counts the games in which the player could have forced a win but threw it away.
    std::int64_t missed_wins = 0;
    std::optional<AnyGame> shortest_loss;
};

struct Grade {
    PerPlayer<SideGrade> sides;
    bool answers_vary = false;
    int fewest_queries = 0;  ///< Every position was sent at least this many times.
};

/// Returns the player's move in the given game, or throws if there is none.
using MoveChooser = std::function<Square(const AnyGame&)>;

Grade grade_player(const MoveChooser& choose_move);
/// Prints the grade, and returns whether the bot is unbeatable. If the bot breaks the protocol,
/// this prints nothing and throws std::runtime_error.
bool grade_bot(const Bot& bot, std::ostream& out);

}  // namespace tictactoe::grade
