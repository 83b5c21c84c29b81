#pragma once

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace tictactoe::test {

/// Creates a temporary folder, and deletes it with its contents in the destructor.
class TempFolder {
public:
    TempFolder() : path_(std::filesystem::temp_directory_path() / "tictactoe-XXXXXX") {
        if (!mkdtemp(path_.data())) throw std::runtime_error("cannot make " + path_);
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::string& path() const { return path_; }

    std::string write(const std::string& name, const std::string& text) const {
        const std::filesystem::path file = std::filesystem::path(path_) / name;
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file) << text;
        return file;
    }

    /// Returns every file in the folder and its subfolders.
    std::vector<std::string> files() const {
        std::vector<std::string> found;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path_))
            if (entry.is_regular_file()) found.push_back(entry.path());
        return found;
    }

private:
    std::string path_;
};

inline std::string contents_of(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

}  // namespace tictactoe::test
