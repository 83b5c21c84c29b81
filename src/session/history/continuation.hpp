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

/// Returns the same match with X and O exchanged.
MatchState with_marks_swapped(const MatchState& state);

}  // namespace tictactoe
