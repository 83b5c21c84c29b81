#pragma once

#include <chrono>

#include "rules/any_game.hpp"
#include "tools/boards/reporter.hpp"

namespace tictactoe::boards {

struct SolveOptions {
    bool every_move = false;
    std::chrono::milliseconds time{};  ///< For each position.
    /// Where a long search shows how long it has run, if anywhere.
    std::ostream* progress = nullptr;
};

/// What `solve` prints: the result of best play, with the best move or with every move.
void report_solution(const AnyGame& game, const SolveOptions& options, std::ostream& out);
/// The same for a bare board of the classic game.
void report_solution(const Board& board, Standing standing, const SolveOptions& options,
                     std::ostream& out);

}  // namespace tictactoe::boards
