#pragma once

#include "session/history/archive.hpp"
#include "session/match/match.hpp"

namespace tictactoe::line_mode {

// What line mode prints, besides the sentences that it shares with the screen.

/// A grid or, for a screen reader, words.
std::string board_text(const AnyGame& game, bool in_words);
/// "Ada 2, Alan 1 (Ultimate)".
std::string match_in_brief(const MatchState& state);
/// "Toss: X 1, O 0. The first to 2 opens."
std::string toss_line(const Toss& toss);
/// "O to move.", "X wins: a1 b2 c3.", "Draw." or "X to pick: rock, paper or scissors." Where the
/// rules say where to play, a line with that comes first.
std::string status_line(const MatchState& state);

std::string help_text(const Variant& variant, Digits digits, Terminals terminals,
                      bool with_picture);
std::string settings_list(const Setup& setup);
std::string past_list(const PastMatches& past);

}  // namespace tictactoe::line_mode
