#include "session/history/history_folder.hpp"

#include <algorithm>
#include <cstdlib>

#include "session/history/schema.hpp"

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

std::shared_ptr<const Store> HistoryFolder::open_for_reading(bool may_write,
                                                             std::chrono::milliseconds timeout) {
    if (migrated_copy_ && list_files() == files_when_copied_) return migrated_copy_;
    const std::vector<MatchFile> files = read_match_files();
    const bool exists = !path_.empty() && os::is_file(database_path());
    auto store = std::make_shared<const Store>(exists ? sqlite::Database(database_path(), timeout)
                                                      : sqlite::Database::in_memory());
    const int version = store->version();
    const auto is_imported = [&](const MatchFile& file) {
        return store->has_imported(file.name, file.text);
    };
    has_unimported_files_ =
        version == 0 ? !files.empty() : !std::ranges::all_of(files, is_imported);
    if (version == schema::current_version && !has_unimported_files_) return store;

    if (may_write && (version > 0 || has_unimported_files_)) {
        try {
            open_for_writing(timeout).commit();
            has_unimported_files_ = false;
            return std::make_shared<const Store>(sqlite::Database(database_path(), timeout));
        } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch)
            // The matches can still be read below. The next attempt to save reports the error.
        }
    }
    files_when_copied_ = list_files();
    const auto copy = std::make_shared<Store>(store->copy_in_memory());
    copy->begin_writing();
    import_match_files(files, *copy, current_date());
    migrated_copy_ = schema::needs_migration(version) ? copy : nullptr;
    return copy;
}

Store HistoryFolder::open_for_writing(std::chrono::milliseconds timeout) {
    if (path_.empty()) throw std::runtime_error("there is no home folder");
    os::create_private_file(database_path());
    Store store(sqlite::Database(database_path(), timeout));
    // The background check holds a lock, which the commit would have to wait for.
    checker_.reset();
    if (!integrity_checked_) store.check_integrity();
    integrity_checked_ = true;
    store.begin_writing(notify_of_migration_);
    // A match may have been read from a copy in memory, and has to exist before it is changed.
    if (has_unimported_files_) import_match_files(read_match_files(), store, current_date());
    return store;
}

bool HistoryFolder::check_in_background(std::chrono::milliseconds timeout) {
    if (integrity_checked_ || path_.empty() || !os::is_file(database_path())) return true;
    if (!checker_) checker_ = std::make_unique<os::Worker>();
    if (!checker_->busy())
        checker_->start([path = database_path(), timeout](const std::atomic<bool>& /*cancelled*/) {
            Store(sqlite::Database(path, timeout)).check_integrity();
        });
    integrity_checked_ = checker_->collect();
    return integrity_checked_;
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

std::vector<os::FileInfo> HistoryFolder::list_files() const {
    return path_.empty() ? std::vector<os::FileInfo>{} : os::list_files(path_);
}

std::vector<MatchFile> HistoryFolder::read_match_files() {
    MatchFiles found = find_match_files(path_, list_files(), database_name);
    skipped_files_ = std::move(found.skipped);
    return std::move(found.files);
}

}  // namespace tictactoe
