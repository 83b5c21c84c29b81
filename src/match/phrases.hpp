#pragma once

#include <string>

#include "match/state.hpp"

// The sentences that every face of the game shares.
namespace tictactoe {

inline constexpr const char* game_is_over = "The game is over. R plays again.";
inline constexpr const char* toss_comes_first =
    "The toss comes first. Pick rock, paper or scissors.";
inline constexpr const char* nothing_to_decline = "There is no proposal to decline.";
inline constexpr const char* computers_turn = "It is the computer's turn.";

/// "X", or "X (Ada)".
std::string who(const Setup& setup, Player player);
/// "X to move", "O wins" or "Draw"; in the toss, "X to pick".
std::string status(const MatchState& state);
/// "Score: X 2, O 1, draws 3".
std::string score_line(Score score);
/// "3x3, three in a row".
std::string describe(const Rules& rules);
/// How to play and win, in a few sentences.
std::string explain(const Rules& rules, bool two_terminals);
/// Why a move was refused.
std::string refusal(MoveResult result, Square square, const Rules& rules);

/// "X takes the round: paper beats rock." or "A tie: both chose rock."
std::string round_result(const Setup& setup, PerPlayer<Hand> picks);

}  // namespace tictactoe
