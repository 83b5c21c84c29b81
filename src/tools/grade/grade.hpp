#pragma once

#include <cstdint>
#include <functional>
#include <ostream>

#include "session/seats/bot_process.hpp"

namespace tictactoe::grade {

/// Every game that a player has in it with one mark, against every possible reply.
struct SideGrade {
    std::int64_t games = 0;
    std::int64_t losses = 0;
    /// Games in which it could have forced a win, and made a move that gave that up.
    std::int64_t slips = 0;
    std::optional<AnyGame> shortest_loss;
};

struct Grade {
    PerPlayer<SideGrade> sides;
    bool answers_vary = false;
    int fewest_asks = 0;  ///< Of any one position.
};

/// Gives the player's move, or throws.
using Ask = std::function<Square(const AnyGame&)>;

Grade grade_player(const Ask& ask);
/// Prints the grade, and gives whether the bot is unbeatable. Throws std::runtime_error, having
/// printed nothing, if the bot breaks the protocol.
bool grade_bot(const Bot& bot, std::ostream& out);

}  // namespace tictactoe::grade
