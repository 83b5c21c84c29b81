#pragma once

#include <map>

#include "session/match/match.hpp"
#include "session/match/record.hpp"
#include "support/os/files.hpp"

namespace tictactoe {

struct SavedMatch {
    std::string path;
    Record record;
    std::chrono::system_clock::time_point played;

    MatchState state() const { return *read_record(record); }
};

struct PastMatches {
    std::vector<SavedMatch> matches;  ///< The newest first.
    /// For each file that was passed over, its path and why.
    std::vector<std::string> passed_over;
};

/// The saved matches, a file to each. A program locks the file that it is playing, and one that
/// finds a file locked or changed saves to a new one, so two never overwrite each other.
class Archive {
public:
    /// One that has no matches and saves none.
    Archive() = default;
    Archive(std::string folder, bool saving) : folder_(std::move(folder)), saving_(saving) {}
    /// Under $XDG_STATE_HOME or $HOME. Empty if neither says where.
    static std::string usual_folder();

    PastMatches list(std::size_t most = SIZE_MAX) const;
    void forget(const SavedMatch& match);

    /// The match with this serial goes on in that file.
    void adopt(int serial, const SavedMatch& match) { files_[serial] = {match.path, match.record}; }
    bool holds(int serial) const { return files_.contains(serial); }
    /// From its first move on, a match is worth a file.
    void begin(int serial) { files_.try_emplace(serial); }
    /// Gives the reason the first time that saving fails.
    std::optional<Problem> save(int serial, const Record& record);

private:
    struct File {
        std::string path;
        Record record;  ///< As it was last read or written.
    };

    void write(File& file, const Record& record);

    std::string folder_;
    bool saving_ = false;
    std::optional<int> last_written_;
    bool failed_before_ = false;
    std::map<int, File> files_;
    os::Descriptor lock_;
    std::string locked_path_;
};

}  // namespace tictactoe
