#pragma once

#include <map>
#include <optional>
#include <set>

#include "session/history/store.hpp"
#include "session/match/match.hpp"

namespace tictactoe {

/// A MatchLog follows one match while it is played. It holds the match and all its games in memory,
/// and remembers what has yet to be written, so nothing is lost while the database is unavailable.
class MatchLog {
public:
    /// Starts the log of a match that is not in the database.
    explicit MatchLog(Score inherited) { latest_.inherited = inherited; }
    /// Continues the log of a match that is in the database.
    MatchLog(const SavedMatch& stored, SavedGames games);

    const SavedMatch& latest() const { return latest_; }
    const SavedGames& games() const { return games_; }
    /// Returns whether the database held exactly this match when the log last read or wrote it.
    bool is_stored_as(const SavedMatch& match) const;
    bool is_stored_with_id(std::int64_t id) const { return stored_ && stored_->id == id; }

    /// Declares that the match's current round is the saved round with this number.
    void link_round(const Match& match, int saved_round) { rounds_[match.round()] = saved_round; }
    void record(const Match& match, Digits digits, Role role, bool helped, Date now);
    /// Marks every game of the current round as undone, so that record() keeps an unfinished one.
    void keep_latest_game();
    /// Takes the game out of the list, because it is about to go on in another round.
    void remove(const SavedGame& game);

    /// Writes the changes and commits the store's transaction. If another program has changed or
    /// deleted the match in the meantime, this adds a copy instead, so that neither loses anything.
    void write_to(Store& store);

private:
    /// Returns the saved round that the state goes back to, if it undoes the latest reset. A guest
    /// who has rejoined can undo a reset that was made before this log was opened.
    std::optional<int> restored_round(const MatchState& state) const;

    SavedMatch latest_;
    std::optional<SavedMatch> stored_;
    SavedGames games_;
    bool is_across_terminals_ = false;
    /// Maps the rounds of this run's Match to the round numbers that are saved.
    std::map<int, int> rounds_;
    int last_round_ = 0;
    std::set<int> unwritten_rounds_;
};

}  // namespace tictactoe
