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
    /// This is an index into Plan::sides. It is empty after a draw.
    std::optional<std::size_t> winner;
    std::string forfeit;  ///< If the loser forfeited, this holds the reason.
    std::array<TimeUsed, 2> time;
};

/// Plays a duel's games, one at a time. Its bots keep running from game to game.
class Referee {
public:
    explicit Referee(const Plan& plan);

    /// Plays one game. With built-in players, the moves depend only on the plan and the index.
    PlayedGame play(std::uint64_t index);

private:
    const Plan& plan_;
    std::array<std::optional<BotProcess>, 2> bots_;
};

}  // namespace tictactoe::duel
