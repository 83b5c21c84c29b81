#pragma once

#include <mutex>
#include <shared_mutex>

#include "ai/engine.hpp"
#include "session/seats/bot_process.hpp"
#include "tools/duel/duel.hpp"

namespace tictactoe::duel {

/// Lets the players of many games think at the same time, or one player think alone.
class MoveGate {
public:
    /// Waits until no player is thinking alone.
    std::shared_lock<std::shared_mutex> enter() {
        const std::scoped_lock queued(queue_);
        return std::shared_lock(thinking_);
    }

    /// Waits until every other player has finished its move.
    std::unique_lock<std::shared_mutex> enter_alone() {
        const std::scoped_lock queued(queue_);
        return std::unique_lock(thinking_);
    }

private:
    /// A player holds this while it waits, so that later players cannot keep overtaking it.
    std::mutex queue_;
    std::shared_mutex thinking_;
};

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
    /// All the referees of a duel share one gate. The bots' time limits follow `now`.
    Referee(const Plan& plan, MoveGate& gate, const os::TimeSource& now = os::Clock::now);

    /// Plays one game. With built-in players, the moves depend only on the plan and the index.
    /// Throws std::runtime_error if a bot cannot be started.
    PlayedGame play(std::uint64_t index);

private:
    struct TimedAnswer {
        BotAnswer answer;
        os::Clock::duration time;
    };

    TimedAnswer ask_computer(std::size_t side, const AnyGame& game, ai::Engine& engine,
                             ai::Random random);
    TimedAnswer ask_bot(BotProcess& bot, const AnyGame& game);

    const Plan& plan_;
    MoveGate& gate_;
    std::array<std::optional<BotProcess>, 2> bots_;
};

}  // namespace tictactoe::duel
