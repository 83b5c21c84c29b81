#pragma once

#include <string>

#include "match/state.hpp"

// The sentences that every face of the game shares.
namespace tictactoe {

/// "X", or "X (Ada)".
std::string who(const Setup& setup, Player player);
/// "X to move", "O wins" or "Draw".
std::string status(const MatchState& state);
/// "Score: X 2, O 1, draws 3".
std::string score_line(Score score);
/// "3x3, three in a row".
std::string describe(const Rules& rules);
/// How to play and win, in a few sentences.
std::string explain(const Rules& rules);
/// Why a move was refused.
std::string refusal(MoveResult result, Square square, const Rules& rules);

}  // namespace tictactoe
