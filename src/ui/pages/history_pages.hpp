#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ui/pages/page.hpp"

// These functions read the history, and make the pages that show what was read.
namespace tictactoe::ui {

/// This is what the page of past matches shows.
struct PastList {
    PastMatches past;
    std::size_t selected = 0;  ///< This is an index into past.matches.
    /// This is the record of the selected match's players in its game.
    std::optional<AllTimeRecord> all_time_record;
};

/// This is what the page of a match's games shows.
struct MatchGames {
    MatchState state;
    SavedGames games;
    /// This is empty for the match that is being played.
    std::optional<SavedMatch> saved;
    std::string problem;  ///< This says why the games could not be read.
};

std::unique_ptr<Page> make_past_page(PastList list);
std::unique_ptr<Page> make_games_page(MatchGames games);

/// Opens the list of matches with the match of this number selected. A `problem` is shown under it.
std::unique_ptr<Page> load_past_page(History& history, std::size_t selected, Size window,
                                     const std::optional<Problem>& problem = std::nullopt);
/// Opens the games of a saved match, or without one, of the match that is being played.
std::unique_ptr<Page> load_games_page(Session& session, const std::optional<SavedMatch>& match);

}  // namespace tictactoe::ui
