#pragma once

#include <string>

#include "match/state.hpp"

namespace tictactoe::line {

/// A row to a line, under the columns' letters. A mark that vanishes next is in lower case.
std::string board_as_grid(const AnyGame& game);
/// "Row 2: empty, X, empty.", a row to a line. A large board gives each player's marks by name, and
/// Ultimate a small board to a line.
std::string board_in_words(const AnyGame& game);
/// "Toss: X 1, O 0. The first to 2 opens."
std::string toss_line(const Toss& toss);
/// "O to move.", "X wins: a1 b2 c3.", "Draw." or "X to pick: rock, paper or scissors." Where the
/// rules say where to play, a line with that comes first.
std::string status_line(const MatchState& state);

}  // namespace tictactoe::line
