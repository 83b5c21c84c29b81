#pragma once

#include <string>

#include "session/interface.hpp"
#include "session/match/notation.hpp"

// These functions build the text that only line mode prints. Shared sentences are in ui/messages.
namespace tictactoe::line_mode {

/// Returns the board as a grid, or in words for a screen reader.
std::string board_text(const AnyGame& game, bool in_words);
/// Returns a summary such as "Ada 2, Alan 1 (Ultimate)".
std::string match_in_brief(const MatchState& state);
/// Returns a line such as "Toss: X 1, O 0. The first to 2 opens."
std::string toss_line(const Toss& toss);
/// Returns "O to move.", "X wins: a1 b2 c3.", "Draw." or "X to pick: rock, paper or scissors." If
/// the rules restrict where to play, a line that says so comes first.
std::string status_line(const MatchState& state);

/// Returns the reason for refusing a move, with the square under the name that the player typed.
std::string with_typed_name(std::string reason, Square square, std::string_view typed);

/// Explains the rules, and how to type a move.
std::string how_to_play(const Variant& variant, Digits digits, Terminals terminals,
                        bool with_picture);
/// Lists the few commands that a game needs, and says how to get the others.
std::string basic_commands();
std::string all_commands(Terminals terminals);
std::string settings_list(const Setup& setup);

/// Lists up to `count` matches, starting with the one that was played last.
std::string list_matches(const SessionView& session, std::size_t count);
/// Lists the games of the match that is being played, and its players' all-time record.
std::string list_games(const SessionView& session);

}  // namespace tictactoe::line_mode
