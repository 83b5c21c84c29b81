#include "session/history/history_folder.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/os/files.hpp"

namespace tictactoe {
namespace {

constexpr const char* database_name = "history.db";

/// The XDG specification says to ignore a path that is not absolute.
std::string absolute_path_in(const char* variable) {
    const char* const value = std::getenv(variable);
    return value && *value == '/' ? value : "";
}

}  // namespace

Date current_date() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string HistoryFolder::usual_path() {
    if (const std::string state = absolute_path_in("XDG_STATE_HOME"); !state.empty())
        return state + "/tictactoe";
    const std::string home = absolute_path_in("HOME");
    return os::is_folder(home) ? home + "/.local/state/tictactoe" : "";
}

Store HistoryFolder::open_for_reading(bool may_import, std::chrono::milliseconds timeout) {
    const std::vector<MatchFile> files = find_files();
    const bool exists = !path_.empty() && os::is_file(database_path());
    Store store(exists ? sqlite::Database(database_path(), timeout)
                       : sqlite::Database::in_memory());
    const auto is_imported = [&](const MatchFile& file) {
        return store.has_imported(file.name, file.text);
    };
    has_unimported_files_ = false;
    if (!store.is_blank() && std::ranges::all_of(files, is_imported)) return store;

    if (may_import && !files.empty()) {
        try {
            Store written = open_for_writing(timeout);
            import_match_files(files, written, current_date());
            written.commit();
            return written;
        } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch)
            // The matches can still be read below. The next attempt to save reports the error.
        }
    }
    has_unimported_files_ = !files.empty();
    Store copy = store.copy_in_memory();
    copy.begin_writing();
    import_match_files(files, copy, current_date());
    return copy;
}

Store HistoryFolder::open_for_writing(std::chrono::milliseconds timeout) {
    if (path_.empty()) throw std::runtime_error("there is no home folder");
    os::create_private_file(database_path());
    Store store(sqlite::Database(database_path(), timeout));
    // Writing to a damaged database could make it harder to repair, so the first write checks it.
    if (!integrity_checked_) store.check_integrity();
    integrity_checked_ = true;
    store.begin_writing();
    // A match may have been read from a copy in memory, and has to exist before it is changed.
    if (has_unimported_files_) import_match_files(find_files(), store, current_date());
    return store;
}

std::string HistoryFolder::describe(const std::runtime_error& error) const {
    if (path_.empty()) return error.what();
    const std::string file = strings::printable(database_path());
    const sqlite::Error::Cause cause = sqlite::cause_of(error);
    if (cause == sqlite::Error::Cause::Locked) return file + " is locked by another program";
    if (cause == sqlite::Error::Cause::Damaged) return file + " is damaged";
    return file + ": " + strings::printable(error.what());
}

std::string HistoryFolder::database_path() const {
    return path_ + '/' + database_name;
}

std::vector<MatchFile> HistoryFolder::find_files() {
    MatchFiles found = find_match_files(path_, database_name);
    skipped_files_ = std::move(found.skipped);
    return std::move(found.files);
}

}  // namespace tictactoe
