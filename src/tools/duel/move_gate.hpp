#pragma once

#include <mutex>
#include <shared_mutex>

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

}  // namespace tictactoe::duel
