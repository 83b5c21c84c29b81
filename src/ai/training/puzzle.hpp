#pragma once

#include <chrono>
#include <optional>
#include <set>
#include <vector>

#include "ai/engine.hpp"
#include "ai/training/exercise.hpp"
#include "ai/training/idea.hpp"

// These functions find the positions that make good puzzles.
namespace tictactoe::ai {

// A puzzle's length is the number of moves in which X wins.
inline constexpr int shortest_puzzle = 2;
int longest_puzzle(const Variant& variant);

/// A SymmetricKey is equal for a position and its rotations and reflections.
using SymmetricKey = std::vector<int>;
SymmetricKey symmetric_key(const AnyGame& game);

struct Puzzle {
    Exercise exercise;
    Idea::Kind idea;
};

/// A Wish says which puzzle to look for. The same wish always gives the same puzzle.
struct Wish {
    std::uint64_t seed = 0;
    int length = shortest_puzzle;
    /// A puzzle of another length is better than one with this idea.
    std::optional<Idea::Kind> stale_idea;
    /// These positions are the last resort.
    std::set<SymmetricKey> known;
};

/// Returns the wish for a day's puzzle, whose length rises from Monday to Sunday.
Wish daily_wish(const Variant& variant, std::chrono::local_days day);

/// Returns the position as a puzzle if X, who must be to move, can force a win in at most `longest`
/// moves, and has to choose the first with care. Call it inside Budget::attempt().
std::optional<Puzzle> as_puzzle(const AnyGame& game, int longest, Engine& engine, Budget& budget);

/// A PuzzleSource finds the puzzles of one game. In a large game it looks for them in games that
/// the computer plays against itself. A small game has so few that it lists them all.
class PuzzleSource {
public:
    explicit PuzzleSource(Variant variant) : variant_(variant) {}

    const Variant& variant() const { return variant_; }

    /// Returns the puzzle that comes closest to the wish, or nothing if none is found at all.
    std::optional<Puzzle> find(const Wish& wish, Budget& budget);

private:
    Variant variant_;
    /// In a small game, this holds every puzzle in a fixed, shuffled order.
    std::vector<Puzzle> list_;
};

/// Returns whether puzzles can be found on this board. It may take a moment.
bool has_puzzles(const Variant& variant);

}  // namespace tictactoe::ai
