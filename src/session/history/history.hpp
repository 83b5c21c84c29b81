#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "session/history/history_folder.hpp"
#include "session/history/match_log.hpp"
#include "support/os/poll.hpp"

namespace tictactoe {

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
    /// This is the refusal to give if `matches` is empty.
    Refusal::Reason why_empty = Refusal::Reason::NoSuchMatch;
};

/// The History keeps every match and game and the players' progress, and reads them back. None of
/// its functions throws, and none waits long for another program's lock.
class History {
public:
    /// Makes a history that has no saved matches and writes nothing.
    History() = default;
    /// If `saving` is false, the saved matches can be read, but what is played stays in memory.
    History(std::string folder, bool saving) : folder_(std::move(folder)), saving_(saving) {}

    /// Makes later calls wait several seconds for a lock, or stops them doing so. That is only
    /// suitable while no player is waiting for a key to act.
    void set_patient(bool patient) { patient_ = patient; }

    /// Returns up to `count` matches, starting with the one that has this number.
    PastMatches list(std::size_t first_number, std::size_t count);
    Parsed<SavedGames> games_of(const SavedMatch& match);
    Parsed<Score> all_time_record(const Setup& setup);
    /// Returns the match that hosting would continue, if there is one.
    Parsed<std::optional<SavedMatch>> match_to_host();
    /// Returns the recent matches with the same game and the same X, or none if reading fails.
    std::vector<SavedMatch> recent_matches_like(const Setup& setup);
    /// Deletes the match and its games.
    std::optional<Problem> forget(const SavedMatch& match);

    /// Returns whether the match that is being played has an entry, even one not yet written.
    bool has_entry_for(const Match& match) const { return logs_.contains(match.serial()); }
    /// Returns what was last recorded in the match's entry, if it has one.
    std::optional<SavedMatch> entry_for(const Match& match) const;
    /// Returns the games of the match that is being played.
    SavedGames games_of(const Match& match) const;

    /// Gives the match a new entry. The all-time record leaves out the `inherited` score.
    void start_entry(const Match& match, Score inherited);
    /// Makes the match, which has just been loaded, go on in the entry that it was loaded from.
    void continue_entry(const Match& match, const SavedMatch& saved);
    /// Makes the match, which has just loaded this saved game, go on in the entry that it had under
    /// its previous serial.
    void continue_game(const Match& match, int previous_serial, const SavedGame& game);
    /// Does the same for a match that goes on in this saved round.
    void continue_round(const Match& match, int previous_serial, int round);
    /// Keeps the game as it was last recorded, even if it is unfinished. Call this after a retry,
    /// and before record().
    void keep_retried_game(const Match& match);
    /// Notes the match's new state in memory, if it has an entry. Call this after every change.
    void record(const Match& match, Digits digits, Role role, bool helped);

    /// Returns what Auto knows about the player. A program's rating is kept only in memory.
    AutoRating rating_of(const RatedPlayer& player);
    void record(const RatedPlayer& player, const AutoRating& rating);

    /// Returns the saved progress together with that of this run.
    Progress progress();
    void record(lessons::Lesson passed);
    void record(const SolvedPuzzle& puzzle);

    /// Returns whether save() would try to write anything now.
    bool is_ready_to_save() const;
    /// Writes what has been recorded. After a failure, the changes are kept for another attempt.
    void save();
    /// Returns when save() should be called again, if it is waiting for another program's lock.
    os::Deadline retry_time() const {
        return locked_since_ ? os::Deadline(next_try_) : std::nullopt;
    }
    /// Returns why the match is not being saved, for as long as that is so.
    const std::optional<std::string>& save_problem() const { return save_problem_; }

private:
    struct KnownRating {
        RatedPlayer player;
        AutoRating rating;
        /// This is false until the saved rating has been read, so that it is never overwritten.
        bool may_save = false;
    };

    KnownRating& known_rating(const RatedPlayer& player);
    void write_later(std::function<void(Store&)> write);
    template <class Query>
    auto read(Query query) -> Parsed<decltype(query(std::declval<const Store&>()))>;
    std::chrono::milliseconds timeout() const;
    void on_all_saved();
    void on_save_failed(const std::runtime_error& error);

    HistoryFolder folder_;
    bool saving_ = false;
    bool patient_ = false;

    /// These are keyed by Match::serial(). A match that is opened twice has two serials and one
    /// log.
    std::map<int, std::shared_ptr<MatchLog>> logs_;
    /// These logs have changes to write, and are in the order in which they last changed.
    std::vector<std::shared_ptr<MatchLog>> unsaved_;

    std::vector<KnownRating> ratings_;
    Progress progress_in_this_run_;
    /// These write the changes to the players' progress, and are in the order of those changes.
    std::vector<std::function<void(Store&)>> unsaved_progress_;

    std::optional<std::string> save_problem_;
    std::optional<os::Clock::time_point> locked_since_;
    os::Clock::time_point next_try_;
};

}  // namespace tictactoe
