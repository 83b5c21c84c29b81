#pragma once

#include "text/verdicts.hpp"

namespace tictactoe::text {

/// What `solve` prints: the result of best play, with the best move or with every move.
Report report_solution(bool every_move);

}  // namespace tictactoe::text
