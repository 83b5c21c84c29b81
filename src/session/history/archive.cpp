#include "session/history/archive.hpp"

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "session/history/match_file.hpp"
#include "support/os/entropy.hpp"

namespace tictactoe {
namespace {

constexpr const char* draft_suffix = ".new";

Parsed<Record> read_saved(const std::string& path) {
    const std::optional<std::string> text = os::read_file(path, longest_match_file);
    if (!text) return Problem{"cannot be read"};
    return parse_match_file(*text);
}

/// The XDG specification says to ignore a path that is not absolute.
std::string absolute_path_in(const char* variable) {
    const char* const value = std::getenv(variable);
    return value && *value == '/' ? value : "";
}

}  // namespace

std::string Archive::usual_folder() {
    if (const std::string state = absolute_path_in("XDG_STATE_HOME"); !state.empty())
        return state + "/tictactoe";
    const std::string home = absolute_path_in("HOME");
    return os::is_folder(home) ? home + "/.local/state/tictactoe" : "";
}

PastMatches Archive::list(std::size_t most) const {
    PastMatches past;
    for (const os::FileEntry& file : os::list_files(folder_)) {
        if (past.matches.size() == most) break;
        if (file.path.ends_with(draft_suffix)) continue;
        if (const Parsed<Record> record = read_saved(file.path))
            past.matches.push_back({file.path, *record, file.modified});
        else
            past.passed_over.push_back(strings::printable(file.path) + " " +
                                       record.problem().reason + ".");
    }
    return past;
}

void Archive::forget(const SavedMatch& match) {
    if (std::remove(match.path.c_str()) != 0) return;
    std::erase_if(files_, [&](const auto& entry) { return entry.second.path == match.path; });
}

std::optional<Problem> Archive::save(int serial, const Record& record) {
    const auto file = files_.find(serial);
    if (!saving_ || file == files_.end()) return std::nullopt;
    // A match that is come back to is written though it has not changed, to be the newest again.
    const bool come_back = last_written_.value_or(serial) != serial;
    if (!file->second.path.empty() && file->second.record == record && !come_back)
        return std::nullopt;
    try {
        write(file->second, record);
        last_written_ = serial;
    } catch (const std::runtime_error& error) {
        if (!std::exchange(failed_before_, true)) return Problem{strings::printable(error.what())};
    }
    return std::nullopt;
}

void Archive::write(File& file, const Record& record) {
    if (folder_.empty()) throw std::runtime_error("there is no home folder");
    if (file.path != locked_path_) {
        lock_ = os::lock_file(file.path);
        locked_path_ = lock_ ? file.path : "";
    }
    const Parsed<Record> on_disk = read_saved(file.path);
    const bool is_ours = lock_ && on_disk && *on_disk == file.record;
    const std::string path =
        is_ours ? file.path : folder_ + "/match-" + std::to_string(os::random_bits()) + ".txt";
    if (!is_ours) os::make_private_folder(folder_);
    lock_ = os::replace_file(path, path + draft_suffix, to_match_file(record));
    locked_path_ = path;
    file = {path, record};
}

}  // namespace tictactoe
