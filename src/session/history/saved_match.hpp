#pragma once

#include <vector>

#include "session/match/command.hpp"
#include "session/match/record.hpp"
#include "session/match/saved_game.hpp"

namespace tictactoe {

struct SavedMatch {
    Id id{};
    MatchState state;
    /// The saved game that is on the board, if there is one.
    Id current_game{};
    Digits digits = Digits::ReadingOrder;
    /// Where the match was last played across two terminals, if it ever was.
    Venue venue;
    /// See Entry::has_results.
    bool has_results = false;
    Date played;
};

struct MatchWithGames {
    SavedMatch match;
    SavedGames games;
};

struct ListedMatch {
    std::size_t number;  ///< This is its place in the list, where 1 was played most recently.
    SavedMatch match;
};

/// This is part of the list of saved matches.
struct PastMatches {
    std::vector<ListedMatch> matches;
    std::size_t total = 0;
    /// Each of these is a sentence about a file or a match that could not be read.
    std::vector<std::string> problems;
    /// The database, or a match in this part of the list, could not be read.
    bool unreadable = false;

    Refusal why_empty() const {
        return {unreadable ? Refusal::Reason::UnreadableMatches : Refusal::Reason::NoSuchMatch};
    }
};

/// An Opening says which match to play: a saved one, or else a fresh one.
struct Opening {
    MatchState fresh;
    std::optional<SavedMatch> saved;
    /// An unfinished game of the saved match, to put on the board in place of its current one.
    std::optional<SavedGame> game;
    /// Names, players and other options that replace those of the saved match.
    Record overrides;
    /// The player has seen the command of a bot whose folder is missing, and agreed to run it here.
    bool bots_confirmed = false;
};

/// The results of two players in one game, as if they had always had the marks that they have now.
struct AllTimeRecord {
    static constexpr std::int64_t most_latest = 100;

    Score score;
    /// The last results, latest first.
    std::vector<GameState> latest;
};

}  // namespace tictactoe
