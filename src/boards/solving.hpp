#pragma once

#include <chrono>

#include "boards/verdicts.hpp"

namespace tictactoe::boards {

/// What `solve` prints: the result of best play, with the best move or with every move. Each board
/// gets `time`. A long search shows how long it has run on `progress`, unless that is null.
Report report_solution(bool every_move, std::chrono::milliseconds time, std::ostream* progress);

}  // namespace tictactoe::boards
