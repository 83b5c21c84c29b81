#include "support/os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "support/os/descriptor.hpp"
#include "support/strings/strings.hpp"

namespace tictactoe::os {
namespace {

namespace fs = std::filesystem;

void create_private_folder(const fs::path& folder) {
    if (is_folder(folder)) return;
    create_private_folder(folder.parent_path());
    if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST)
        throw std::system_error(errno, std::generic_category());
}

/// Returns the program that a shell would run for this command, or an empty path if there is none.
fs::path find_on_path(const std::string& command) {
    const char* const path = std::getenv("PATH");
    for (const std::string_view folder : strings::words(path ? path : "", ":"))
        if (fs::path program = fs::path(folder) / command;
            program.is_absolute() && access(program.c_str(), X_OK) == 0)
            return program;
    return {};
}

}  // namespace

bool is_file(const std::string& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

bool is_folder(const std::string& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

std::string current_folder() {
    std::error_code error;
    return fs::current_path(error);
}

std::vector<FileInfo> list_files(const std::string& folder) {
    std::vector<FileInfo> files;
    std::error_code error;
    // Going through "." also needs permission to open the folder's files.
    const fs::directory_iterator entries(folder + "/.", error);
    if (error && error != std::errc::no_such_file_or_directory &&
        error != std::errc::not_a_directory)
        throw std::system_error(error);
    for (const fs::directory_entry& entry : entries) {
        const fs::file_time_type modified = entry.last_write_time(error);
        if (!error && entry.is_regular_file(error))
            files.push_back(
                {entry.path().filename(), std::chrono::time_point_cast<std::chrono::nanoseconds>(
                                              std::chrono::file_clock::to_sys(modified))});
    }
    std::ranges::sort(files, {}, &FileInfo::modified);
    return files;
}

std::optional<std::string> read_file(const std::string& path, std::size_t limit) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text(limit, '\0');
    const ssize_t count = read(file.get(), text.data(), text.size());
    if (count < 0) return std::nullopt;
    return text.substr(0, static_cast<std::size_t>(count));
}

void create_private_file(const std::string& path) {
    if (is_file(path)) return;
    create_private_folder(fs::path(path).parent_path());
    const Descriptor file(
        open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!file && errno != EEXIST) throw std::system_error(errno, std::generic_category());
}

std::string own_command(const std::string& started_as) {
    const bool is_path = started_as.find('/') != std::string::npos;
    std::error_code error;
    const fs::path program =
        fs::canonical(is_path ? fs::path(started_as) : find_on_path(started_as), error);
    if (error || fs::equivalent(program, find_on_path("tictactoe"), error)) return "tictactoe";
    return program;
}

}  // namespace tictactoe::os
