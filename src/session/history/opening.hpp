#pragma once

#include <vector>

#include "session/history/saved_match.hpp"

namespace tictactoe {

class History;
class Match;

/// Returns the settings of the match, with the overrides.
Setup setup_of(const Opening& opening);
/// Returns the bots whose folder is unknown or gone. The same command could run a different program
/// in another folder, so the player has to be asked first.
std::vector<Bot> bots_without_folder(const Setup& setup);
/// Returns the match as it goes on when this terminal hosts it. The host always plays X, so someone
/// who was the guest last time changes marks.
MatchState as_hosted(const SavedMatch& saved);

/// Returns the match to play at this venue. For a guest, that is the match that it last played with
/// the same code, if there is one. A saved match that cannot be read goes on as a new one.
Match open_match(const Opening& opening, Venue venue, History& history);

}  // namespace tictactoe
