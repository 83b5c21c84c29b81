#pragma once

#include <string>

#include "wording/controls.hpp"

// The sentences about a match that every face of the game shares.
namespace tictactoe::wording {

/// "X", or "X (Ada)".
std::string who(const Setup& setup, Player player);
/// "X to move", "O wins" or "Draw"; in the toss, "X to pick".
std::string status(const MatchState& state);
/// "Score: X 2, O 1, draws 3".
std::string score_line(Score score);
/// "Resume: tictactoe --moves ...", ready for a shell; nothing unless a game is under way.
std::optional<std::string> resume_line(const MatchState& state);
/// "3x3, three in a row".
std::string describe(const Variant& variant);
/// How to play and win, in a few sentences.
std::string explain(const Variant& variant, Terminals terminals);
/// "Tip is off across two terminals."
std::string not_offered(Action action);

// `state` is the match just after the event. Several sentences take a line each.
std::string sentence(const Change& change, const MatchState& state);
std::string sentence(const Refusal& refusal, const MatchState& state);
/// To follow "Connected: " or the like.
std::string sentence(const Link& link, const MatchState& state);
/// "Waiting", "Connected" or "Disconnected".
std::string heading(const Link& link);

}  // namespace tictactoe::wording
