#pragma once

#include <optional>

#include "session/history/saved_match.hpp"

// These functions decide how a saved match goes on.
namespace tictactoe {

/// A Continuation is a player's choice of a saved match to go on with.
struct Continuation {
    SavedMatch match;
    /// This is set to go back to one of the match's unfinished games.
    std::optional<SavedGame> game;
    /// The player has seen the command of a bot whose folder is missing, and agreed to run it here.
    bool bots_confirmed = false;
};

/// Returns the bots whose folder is unknown or gone. The same command could run a different program
/// in another folder, so the player has to be asked first.
std::vector<Bot> bots_without_folder(const Setup& setup);
/// Gives each of those bots the current folder.
MatchState with_bots_in_current_folder(MatchState state);

/// Returns whether the saved match has to go on in a copy if it gets these settings, so that its
/// games stay on the record of whoever played them. That is so if a seat goes to another kind of
/// player. It is also so if a name is replaced, once a game has been finished in this entry.
bool needs_copy(const SavedMatch& saved, const SavedGames& games, const Setup& setup);

/// Returns the match as it goes on when this terminal hosts it. The host always plays X, so someone
/// who was the guest last time changes marks.
MatchState as_hosted(const SavedMatch& saved);

}  // namespace tictactoe
