#include "support/os/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <sstream>

namespace tictactoe::os {
namespace {

using FileTime = std::chrono::system_clock;

FileTime::time_point modified(const struct stat& about) {
#ifdef __APPLE__
    const timespec time = about.st_mtimespec;
#else
    const timespec time = about.st_mtim;
#endif
    return FileTime::from_time_t(time.tv_sec) + std::chrono::microseconds(time.tv_nsec / 1000);
}

bool same_file(const struct stat& one, const std::string& other_path) {
    struct stat other{};
    return stat(other_path.c_str(), &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

/// The system's own stamp moves in ticks, within which two saves would tie.
void stamp_now(const Descriptor& file) {
    std::array<timespec, 2> times{};
    for (timespec& time : times) clock_gettime(CLOCK_REALTIME, &time);
    futimens(file.get(), times.data());
}

bool write_all(const Descriptor& file, std::string_view text) {
    while (!text.empty()) {
        const ssize_t count = write(file.get(), text.data(), text.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

/// Where the shell would find the command.
std::string find_on_path(const std::string& command) {
    const char* const path = std::getenv("PATH");
    std::istringstream folders(path ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');)
        if (folder.starts_with('/') &&
            access(folder.append("/").append(command).c_str(), X_OK) == 0)
            return folder;
    return "";
}

}  // namespace

bool is_file(const std::string& path) {
    struct stat about{};
    return stat(path.c_str(), &about) == 0 && S_ISREG(about.st_mode);
}

bool is_folder(const std::string& path) {
    struct stat about{};
    return stat(path.c_str(), &about) == 0 && S_ISDIR(about.st_mode);
}

std::vector<FileEntry> list_files(const std::string& folder) {
    std::vector<FileEntry> files;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
    while (const dirent* const entry = listing ? readdir(listing.get()) : nullptr) {
        const std::string path = folder + '/' + entry->d_name;
        if (struct stat about{}; stat(path.c_str(), &about) == 0 && S_ISREG(about.st_mode))
            files.push_back({path, modified(about)});
    }
    std::ranges::sort(files, std::greater{}, &FileEntry::modified);
    return files;
}

std::optional<std::string> read_file(const std::string& path, std::size_t most) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    std::array<char, 4096> buffer{};
    while (text.size() <= most) {
        const ssize_t count = read(file.get(), buffer.data(), buffer.size());
        if (count < 0) return std::nullopt;
        if (count == 0) break;
        text.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return text;
}

void make_private_folder(const std::string& path) {
    if (mkdir(path.c_str(), S_IRWXU) == 0 || errno == EEXIST) return;
    const std::size_t slash = path.rfind('/');
    if (errno != ENOENT || slash == 0 || slash == std::string::npos) fail(path);
    make_private_folder(path.substr(0, slash));
    if (mkdir(path.c_str(), S_IRWXU) != 0 && errno != EEXIST) fail(path);
}

Descriptor lock_file(const std::string& path) {
    Descriptor file(open(path.c_str(), O_RDWR | O_CLOEXEC));
    // Its owner may have put a new file in its place between the opening and the locking.
    struct stat about{};
    if (file && flock(file.get(), LOCK_EX | LOCK_NB) == 0 && fstat(file.get(), &about) == 0 &&
        same_file(about, path))
        return file;
    return {};
}

Descriptor replace_file(const std::string& path, const std::string& draft, std::string_view text) {
    Descriptor file(
        open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!file) fail(path);
    flock(file.get(), LOCK_EX | LOCK_NB);
    const bool written = write_all(file, text);
    if (written) stamp_now(file);
    if (written && std::rename(draft.c_str(), path.c_str()) == 0) return file;
    const int error = errno;
    unlink(draft.c_str());
    errno = error;
    fail(path);
}

std::string own_command(const std::string& started_as) {
    const std::string given =
        started_as.find('/') == std::string::npos ? find_on_path(started_as) : started_as;
    const std::unique_ptr<char, void (*)(void*)> path(realpath(given.c_str(), nullptr), std::free);
    struct stat about{};
    if (!path || stat(path.get(), &about) != 0 || same_file(about, find_on_path("tictactoe")))
        return "tictactoe";
    return path.get();
}

}  // namespace tictactoe::os
