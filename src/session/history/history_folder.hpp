#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "session/history/match_file.hpp"
#include "session/history/store.hpp"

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

    /// Returns the store with every match file imported. If the files may not or cannot be imported
    /// into the real database, the store is a copy in memory. Throws sqlite::Error.
    Store open_for_reading(bool may_import, std::chrono::milliseconds timeout);
    /// Returns the store inside a transaction. The database is created if it does not exist yet.
    /// Throws std::runtime_error.
    Store open_for_writing(std::chrono::milliseconds timeout);

    /// Describes the files that the last opening found not to be matches.
    const std::vector<std::string>& skipped_files() const { return skipped_files_; }
    /// Turns an error from the functions above into words such as "/a/history.db is damaged".
    std::string describe(const std::runtime_error& error) const;

private:
    std::string database_path() const;
    std::vector<MatchFile> find_files();

    std::string path_;
    std::vector<std::string> skipped_files_;
    bool integrity_checked_ = false;
    bool has_unimported_files_ = false;
};

}  // namespace tictactoe
