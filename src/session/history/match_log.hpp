#pragma once

#include <map>

#include "session/history/store.hpp"
#include "session/match/match.hpp"

namespace tictactoe {

/// Maps the id of a match or a game to the id under which it had to be saved instead.
using NewIds = std::map<Id, Id>;

/// A MatchLog follows one match while it is played. It holds the match and its games in memory, and
/// knows what has yet to be written, so nothing is lost while the database is unavailable.
class MatchLog {
public:
    /// The games must be as the database has them.
    explicit MatchLog(MatchWithGames stored);

    const SavedMatch& match() const { return match_; }
    SavedGames games() const;

    void record(const Match& match, Venue venue, Date now);
    /// Writes the changes inside the store's transaction. Whatever another window has taken over in
    /// the meantime is left to it, and this log's version is saved under a new id.
    void write_to(Store& store, NewIds& new_ids);

private:
    using GamesById = std::map<Id, SavedGame>;

    /// Returns the match as it is saved beside these games, which may include another window's.
    SavedMatch match_with(const GamesById& rows) const;

    SavedMatch match_;
    /// A game that has been undone to the empty board stays here, without moves.
    SavedGames games_;
    /// The games as this log last read or wrote them.
    GamesById stored_;
};

}  // namespace tictactoe
