#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ai/engine.hpp"

namespace tictactoe::ai {

/// A Swing is the expected score of the player who made a move, just before it and just after it.
struct Swing {
    int before;
    int after;

    int loss() const { return before - after; }
};

/// Chances estimates who was ahead at every point of a game.
class Chances {
public:
    /// This is told the scores so far, and how many at the start have yet to be estimated.
    using Progress = std::function<void(std::vector<int> scores_for_x, std::size_t unjudged)>;

    /// Entry n of `proofs` is what has been proven about the position after n moves, if anything.
    /// The constructor does all the searching, and spends the whole budget at most.
    Chances(Engine& engine, const AnyGame& game, const std::vector<std::optional<Rating>>& proofs,
            Budget& budget, const Progress& on_progress);

    /// Returns X's expected score after each number of moves, starting with none. Only a proven
    /// result has a score of 0 or full_score.
    std::vector<int> scores_for_x() const;
    Swing swing_at(std::size_t index) const;
    /// Returns the move that the engine prefers in the position after this many moves.
    Square best_move(std::size_t count) const { return estimates_.at(count).move; }

private:
    void estimate(Engine& engine, std::size_t count, std::int64_t work, Budget& budget);
    /// Works out scores_ from the estimates, going backwards from the end of the game.
    void back_up();

    const AnyGame& game_;
    /// These two have an entry for each number of moves, and are for the player who is then to
    /// move.
    std::vector<Estimate> estimates_;
    std::vector<int> scores_;
    std::vector<bool> proven_;
};

}  // namespace tictactoe::ai
