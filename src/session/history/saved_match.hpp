#pragma once

#include <vector>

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

/// The results of two players in one game, as if they had always had the marks that they have now.
struct AllTimeRecord {
    static constexpr std::int64_t most_latest = 100;

    Score score;
    /// The last results, latest first.
    std::vector<GameState> latest;
};

}  // namespace tictactoe
