#pragma once

#include <optional>
#include <vector>

#include "ai/engine.hpp"

// These functions answer questions about a win in a given number of moves, in any game. They count
// only the winner's moves. Call them inside Budget::attempt().
namespace tictactoe::ai {

/// A tip takes a win of up to this many moves before any slower one, and a review notes it if it
/// was missed.
inline constexpr int longest_quick_win = 3;

/// Returns the fewest moves in which the player to move can force a win, if that is at most
/// `longest`.
std::optional<int> quickest_win(int longest, Engine& engine, const AnyGame& game, Budget& budget);

/// Returns the defence that delays the opponent's win longest, looking up to `moves` ahead. So it
/// stops a win in that many moves if anything does. Among equal defences it takes a natural one.
Square best_defence(int moves, Engine& engine, const AnyGame& game, Budget& budget);

/// Returns a whole win against the best defence. The player to move must have one in this many
/// moves.
std::vector<Square> solution(int moves, Engine& engine, AnyGame game, Budget& budget);

/// Returns moves that show a failed attack running out. They start with the defence, and the
/// attacker has this many moves left.
std::vector<Square> refutation(int moves, Engine& engine, AnyGame game, Budget& budget);

}  // namespace tictactoe::ai
