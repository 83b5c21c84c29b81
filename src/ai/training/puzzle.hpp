#pragma once

#include <optional>
#include <set>
#include <vector>

#include "ai/engine.hpp"
#include "ai/training/exercise.hpp"

// These functions find the positions that make good puzzles.
namespace tictactoe::ai {

inline constexpr int shortest_puzzle = 2;

/// Returns whether X, who must be to move, can force a win in exactly `length` moves, and whether
/// finding it is a challenge. Call it inside Budget::attempt().
bool is_puzzle(int length, Engine& engine, const AnyGame& game, Budget& budget);

/// Returns the move of a quick level. Unlike Engine::choose_move(), this charges the budget.
Square charged_move(Level level, Random random, Engine& engine, const AnyGame& game,
                    Budget& budget);

/// A SymmetricKey is equal for a position and its rotations and reflections.
using SymmetricKey = std::vector<int>;
SymmetricKey symmetric_key(const AnyGame& game);

/// A PuzzleSource finds the puzzles of one game. In a large game it looks for them in games that
/// the computer plays against itself. A small game has so few that chance would often repeat one,
/// so it lists them all. The same calls always give the same puzzles.
class PuzzleSource {
public:
    explicit PuzzleSource(Variant variant) : variant_(variant) {}

    const Variant& variant() const { return variant_; }

    /// Returns a puzzle that has not been returned before, unless the game has too few for that.
    /// The seed chooses its length if none is given, and a length that is too rare gives way to
    /// another. This returns nothing if no puzzle is found at all, or if the budget runs out.
    std::optional<Exercise> next(std::uint64_t seed, std::optional<int> length, Engine& engine,
                                 Budget& budget);

private:
    Exercise from_list(std::uint64_t seed, std::optional<int> length) const;
    std::optional<Exercise> from_self_play(int length, Random& random, Engine& engine,
                                           Budget& budget) const;

    Variant variant_;
    /// In a small game, this holds every puzzle in a fixed, shuffled order.
    std::vector<Exercise> list_;
    std::set<SymmetricKey> returned_;
};

/// Returns whether puzzles can be found on this board. It may take a moment.
bool has_puzzles(const Variant& variant);

}  // namespace tictactoe::ai
