#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "support/os/descriptor.hpp"

namespace tictactoe::os {

struct FileEntry {
    std::string path;
    std::chrono::system_clock::time_point modified;
};

bool is_file(const std::string& path);
bool is_folder(const std::string& path);
/// The regular files in a folder, newest first. None if it cannot be read.
std::vector<FileEntry> list_files(const std::string& folder);
/// Up to about `most` bytes, and always more than that of a longer file.
std::optional<std::string> read_file(const std::string& path, std::size_t most);
/// Makes the folder and those above it, for this user alone. Throws std::system_error.
void make_private_folder(const std::string& path);

/// Locks the file against other programs for as long as the descriptor lives. It is an empty one
/// if the file is gone, or locked already.
Descriptor lock_file(const std::string& path);
/// Writes the text to `draft` and renames that to `path`, so that the file there is always whole.
/// Gives the new file's lock. Throws std::system_error, and then the old file stands.
Descriptor replace_file(const std::string& path, const std::string& draft, std::string_view text);

/// "tictactoe" if that word starts this very program, and otherwise its path.
std::string own_command(const std::string& started_as);

}  // namespace tictactoe::os
