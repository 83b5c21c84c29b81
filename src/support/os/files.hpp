#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace tictactoe::os {

struct FileInfo {
    std::string name;
    std::chrono::sys_time<std::chrono::nanoseconds> modified;

    friend bool operator==(const FileInfo&, const FileInfo&) = default;
};

bool is_file(const std::string& path);
bool is_folder(const std::string& path);
/// Returns the working directory, or an empty string if it has been deleted.
std::string current_folder();

/// Returns the regular files in a folder, oldest first, or none if there is no such folder. Throws
/// std::system_error if the folder cannot be read.
std::vector<FileInfo> list_files(const std::string& folder);
/// Returns the file's contents, up to `limit` bytes, or nothing if it cannot be read.
std::optional<std::string> read_file(const std::string& path, std::size_t limit);

/// Creates an empty file and any missing folders above it, all for this user alone. A file that
/// already exists is left as it is. Throws std::system_error.
void create_private_file(const std::string& path);

/// Returns "tictactoe" if that command starts this same program, and otherwise the program's path.
std::string own_command(const std::string& started_as);

}  // namespace tictactoe::os
