#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "session/history/match_file.hpp"
#include "session/history/store.hpp"
#include "support/os/worker.hpp"

namespace tictactoe {

/// Returns the time on the wall clock, in whole seconds.
Date current_date();

/// A HistoryFolder opens the database in the folder where matches are saved. The database is opened
/// for each use and closed afterwards, so a problem with it lasts no longer than its cause.
class HistoryFolder {
public:
    /// An empty path means that there is no folder, and so nothing to read.
    explicit HistoryFolder(std::string path = "") : path_(std::move(path)) {}

    /// Returns the folder under $XDG_STATE_HOME or $HOME, or an empty path if neither is usable.
    static std::string usual_path();

    /// Sets the function that tells the player that a migration is about to begin.
    void on_migration(std::function<void()> notify) { notify_of_migration_ = std::move(notify); }

    /// Returns the store, migrated and with every match file imported. If that may not or cannot be
    /// done to the real database, the store is a copy in memory. Throws std::runtime_error.
    std::shared_ptr<const Store> open_for_reading(bool may_write,
                                                  std::chrono::milliseconds timeout);
    /// Returns the store inside a transaction. The database is created if it does not exist yet.
    /// Throws std::runtime_error.
    Store open_for_writing(std::chrono::milliseconds timeout);

    /// Writing to a damaged database could make it harder to repair, so a run's first write checks
    /// all of it. This does that on another thread instead, and returns true once it has passed.
    bool check_in_background(std::chrono::milliseconds timeout);
    bool is_checking() const { return checker_ && checker_->busy(); }
    /// Returns a descriptor that becomes readable when the check ends.
    int check_fd() const { return checker_->fd(); }

    /// Describes the files that the last opening found not to be matches.
    const std::vector<std::string>& skipped_files() const { return skipped_files_; }
    /// Turns an error from the functions above into words such as "/a/history.db is damaged".
    std::string describe(const std::runtime_error& error) const;

private:
    std::string database_path() const;
    std::vector<os::FileInfo> list_files() const;
    std::vector<MatchFile> read_match_files();

    std::string path_;
    std::function<void()> notify_of_migration_;
    std::vector<std::string> skipped_files_;
    bool has_unimported_files_ = false;
    bool integrity_checked_ = false;
    std::unique_ptr<os::Worker> checker_;
    /// Migrating a copy can take a second, so the copy is kept for as long as the files are as they
    /// were.
    std::shared_ptr<const Store> migrated_copy_;
    std::vector<os::FileInfo> files_when_copied_;
};

}  // namespace tictactoe
