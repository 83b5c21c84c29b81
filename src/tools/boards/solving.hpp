#pragma once

#include <chrono>

#include "rules/any_game.hpp"
#include "tools/boards/reporter.hpp"

namespace tictactoe::boards {

struct SolveOptions {
    bool every_move = false;
    std::chrono::milliseconds time{};  ///< This is the time limit for each position.
    /// If this is not null, a long search prints its elapsed time here.
    std::ostream* progress = nullptr;
};

/// Prints the output of `solve`: the result of perfect play, for the best move or every move.
void report_solution(const AnyGame& game, const SolveOptions& options, std::ostream& out);
/// Prints the same output for a classic board whose move history is unknown.
void report_solution(const Board& board, Standing standing, const SolveOptions& options,
                     std::ostream& out);

}  // namespace tictactoe::boards
