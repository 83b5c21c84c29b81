#pragma once

#include "session/seats/bot_process.hpp"
#include "tools/duel/duel.hpp"

namespace tictactoe::duel {

struct TimeUsed {
    os::Clock::duration total{};
    std::uint64_t moves = 0;
};

struct PlayedGame {
    std::vector<Square> moves;
    /// An index into Plan::sides, or nothing for a draw.
    std::optional<std::size_t> winner;
    std::string forfeit;  ///< The reason, if the loser did.
    std::array<TimeUsed, 2> time;
};

/// Plays a duel's games, one at a time. Its bots keep running from game to game.
class Referee {
public:
    explicit Referee(const Plan& plan);

    /// For built-in players, the game depends on the plan and the index alone.
    PlayedGame play(std::uint64_t index);

private:
    const Plan& plan_;
    std::array<std::optional<BotProcess>, 2> bots_;
};

}  // namespace tictactoe::duel
