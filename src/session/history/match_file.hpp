#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "session/history/store.hpp"
#include "session/match/record.hpp"
#include "support/os/files.hpp"

// Release 1.1 saved each match in a text file. These functions import such files into the database.
namespace tictactoe {

struct MatchFile {
    std::string name;
    std::string text;
    Date modified;
};

struct MatchFiles {
    std::vector<MatchFile> files;  ///< These are in order from the oldest to the newest.
    /// For each file that is not a readable match, this has its path and what is wrong with it.
    std::vector<std::string> skipped;
};

/// Reads these files in the folder, apart from those whose names start with `ignored_prefix`.
MatchFiles find_match_files(const std::string& folder, const std::vector<os::FileInfo>& files,
                            std::string_view ignored_prefix);

/// Adds each file that has not been imported before. The store must be in a transaction.
void import_match_files(const std::vector<MatchFile>& files, Store& store, Date now);

}  // namespace tictactoe
