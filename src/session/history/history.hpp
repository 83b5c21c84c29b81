#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "session/history/history_folder.hpp"
#include "session/history/match_log.hpp"
#include "support/os/poll.hpp"

namespace tictactoe {

/// The History keeps every match and game and the players' progress, and reads them back. None of
/// its functions throws, and none waits long for another program's lock.
class History {
public:
    /// Makes a history that has no saved matches and writes nothing.
    History() = default;
    /// If `saving` is false, the saved matches can be read, but what is played stays in memory.
    History(std::string folder, bool saving) : folder_(std::move(folder)), saving_(saving) {}

    /// Says how long a call may keep the player waiting.
    enum class Patience : std::uint8_t {
        Keys,   ///< A moment for a lock. The database's first check runs in the background.
        Lines,  ///< A moment for a lock.
        Long,   ///< Several seconds, as when the program starts or ends.
    };

    void set_patience(Patience patience) { patience_ = patience; }
    void on_migration(std::function<void()> notify) { folder_.on_migration(std::move(notify)); }
    bool saving() const { return saving_; }

    /// Returns up to `count` matches, starting with the one that has this number.
    PastMatches list(std::size_t first_number, std::size_t count);
    /// Runs a query, such as `read(&Store::games, id)`, and returns its result or why it failed.
    template <class Query, class... Arguments>
    auto read(Query query, const Arguments&... arguments)
        -> Parsed<std::invoke_result_t<Query, const Store&, const Arguments&...>> {
        try {
            return std::invoke(query, *folder_.open_for_reading(saving_, timeout()), arguments...);
        } catch (const std::runtime_error& error) {
            return Problem{folder_.describe(error) + "."};
        }
    }
    /// Deletes the match and its games.
    std::optional<Problem> forget(const SavedMatch& match);

    /// Returns the saved match as it now stands, and starts its log. Returns nothing if it is gone
    /// or cannot be read.
    std::optional<MatchWithGames> open(Id match);
    /// Starts the log of a new match, unless it has one.
    void add(Id match, Digits digits);
    /// Returns the match's log, or null if it has none.
    const MatchLog* log_of(Id match) const;
    /// Notes the match's new state in its log, if it has one. Call this after every change.
    void record(const Match& match, Venue venue);
    /// Notes that the player has had help with a saved game.
    void note_help(Id game);

    /// Returns what Auto knows about the player. A program's rating is kept only in memory.
    AutoRating rating_of(const RatedPlayer& player);
    /// Changes the rating now. The change is made again to the saved rating, in the transaction
    /// that saves the game, because another window may have changed that in the meantime.
    void change_rating(const RatedPlayer& player, std::function<AutoRating(AutoRating)> change);

    /// Returns the saved progress together with that of this run.
    Progress progress();
    void add_progress(const Progress& gained);

    /// Returns whether save() would try to write anything now.
    bool is_ready_to_save() const;
    /// Writes what has been recorded, in one transaction. After a failure, the changes are kept for
    /// another attempt. The match that is being played must be given the ids that this returns.
    NewIds save();
    /// Makes the poll wake when save() should be called again.
    void watch(os::Poll& poll) const;
    /// Returns why the match is not being saved, for as long as that is so.
    const std::optional<std::string>& save_problem() const { return save_problem_; }

private:
    struct KnownRating {
        RatedPlayer player;
        AutoRating rating;
    };

    AutoRating& known_rating(const RatedPlayer& player);
    NewIds write_changes();
    void write_later(std::function<void(Store&)> write);
    std::chrono::milliseconds timeout() const;
    void on_all_saved();
    void on_save_failed(const std::runtime_error& error);

    HistoryFolder folder_;
    bool saving_ = false;
    Patience patience_ = Patience::Lines;

    std::map<Id, MatchLog> logs_;
    /// These matches have changes to write, and are in the order in which they last changed.
    std::vector<Id> unsaved_;

    std::vector<KnownRating> ratings_;
    Progress progress_in_this_run_;
    /// These write the changes to the players' progress, and are in the order of those changes.
    std::vector<std::function<void(Store&)>> unsaved_progress_;

    std::optional<std::string> save_problem_;
    std::optional<os::Clock::time_point> locked_since_;
    os::Clock::time_point next_try_;
};

}  // namespace tictactoe
